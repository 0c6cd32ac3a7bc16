# What every faction shares.
# A squad's price for each model includes its standard weapon. Any other weapon adds what it is worth to that unit.
# The costs here are those of the points calculator, and say which models fall first.

options:
  # The size of a squad. Each squad gives its own `min`, `max` and `cost`.
  models: {set: {models: count}}

abilities:
  vehicle:
    origin: author
    reminder: Enemies need 1 less to hit it. Only good cover protects it, even on the move.
    text: >-
      It is a large target, so enemies need 1 less to hit it. It never has bad cover, and has good cover when more
      than half of it is hidden, whether or not it moved. In a thunderstorm it needs 1 more to hit.
  monster:
    origin: author
    reminder: Enemies need 1 less to hit it.
  infiltrate:
    cost: 15
    reminder: Deploys last, anywhere more than 18" from every enemy.
  sure-footed:
    name: Sure-Footed
    cost: 10
    reminder: Obstacles and Hazards neither slow nor harm it.
  flying:
    cost: 20
    reminder: Moves over units and terrain, and never has cover.
  transport:
    cost: 20
    only-for: vehicle
    reminder: Carries up to 12 models. They board or leave in place of moving.
    text: >-
      One unit of up to 12 models, with no vehicle or monster, may start inside, or board or leave within 2" in place
      of its move. It cannot shoot or be shot at while inside. If the transport is destroyed, it is set down stunned.
  smoke:
    cost: 5
    limited: yes
    max: 2
    reminder: In place of shooting, it has good cover until its next move.

weapons:
  calipsum-rifle: {origin: author, cost: 4, stats: {power: 9, weapon: focus, shots: 1/2, range: 36}}
  sidearm: {cost: 1, stats: {power: 8, weapon: charging, shots: 1, range: 18}}
  carbine: {cost: 3, stats: {power: 8, weapon: charging, shots: 2, range: 24}}
  flamer: {cost: 10, stats: {power: 9, weapon: charging, shots: 4, range: 12}}
  machine-gun: {cost: 22, stats: {power: 9, weapon: focus, shots: 2/4, range: 36}}
  rocket-tube:
    cost: 30
    tags: recoil
    stats: {power: 14, weapon: focus, shots: 1/2, range: 30}
    reminder: Has recoil, which its rolls to hit already include.
    text: Has recoil, so it needs 1 more than Aim to hit.
  autocannon: {cost: 40, stats: {power: 11, weapon: charging, shots: 3, range: 42}}
  battle-cannon:
    cost: 75
    tags: recoil
    stats: {power: 14, weapon: focus, shots: 3/5, range: 60}
    reminder: Has recoil, which its rolls to hit already include.
    text: Has recoil, so it needs 1 more than Aim to hit.
