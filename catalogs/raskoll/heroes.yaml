# The heroes appear in all three games, each of which adds their price and its own stats.
# The author names Sir Kaelen and Nano-Witch Anya. Their factions, and the other three, are ours.

units:
  sir-kaelen:
    faction: french
    tags: hero
    unique: yes
    flavor: His sword is older than the network, and he intends it to last longer.
    stats: {might: 4, wit: 2, will: 3, sync: 0}
  nano-witch-anya:
    name: Nano-Witch Anya
    faction: skald-born
    tags: hero
    unique: yes
    flavor: The swarm mends whatever she hums at. She is careful what she hums.
    stats: {might: 0, wit: 2, will: 3, sync: 4}
  forgemother-brenna:
    faction: terra-forged
    tags: hero
    unique: yes
    flavor: A mountain fell on her once. She uses it as an anvil.
    stats: {might: 4, wit: 1, will: 3, sync: 1}
  the-arbiter:
    faction: dominion
    tags: hero
    unique: yes
    flavor: The verdict was reached before you were born. This is only the delivery.
    stats: {might: 3, wit: 2, will: 1, sync: 3}
  prelate-sen-7:
    name: Prelate SEN-7
    faction: synthel
    tags: hero
    unique: yes
    flavor: It has proved that it cannot doubt, and checks the proof nightly.
    stats: {might: 0, wit: 3, will: 2, sync: 4}
