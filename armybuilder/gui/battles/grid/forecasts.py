"""What an order on the grid would come to."""

from armybuilder.gui.battles.maps.forecast import Forecast, Loss
from armybuilder.play import Order, Piece
from armybuilder.play.grid.actions import ACTIONS, ANALYZE, BLOWS, CONSTRUCT, GALVANIZE, TELEPORT, THEN, blast
from armybuilder.play.grid.blows import DEFENCES, Blow, Skirmish, aim
from armybuilder.play.grid.secrets import knows
from armybuilder.rules.engine.receipts import signed
from armybuilder.rules.words import listing, title

from .plan import ATTACK, HEAL, GridDraft, GridPlan


def in_words(plan: GridPlan, draft: GridDraft) -> str:
    """Such as "Move to C4, then attack Bows"."""
    if not draft.acts:
        return f"Move to {draft.move}" if draft.move else f"Hold {plan.piece.at}"
    action = ACTIONS[draft.action_id]
    element = f" ({action.element})" if action.element else ""
    deed = {
        ATTACK: f"attack {draft.target}",
        HEAL: f"heal {draft.target}",
        ANALYZE: f"analyze {draft.target}",
        GALVANIZE: "galvanize",
        THEN: f"move on to {draft.target}",
        TELEPORT: f"teleport to {draft.target}",
        CONSTRUCT: f"make {draft.name or 'a construct'} at {draft.target}",
    }.get(action, f"{action.name}{element} at {draft.target}")
    return f"Move to {draft.move}, then {deed}" if draft.move else deed[0].upper() + deed[1:]


def forecast(plan: GridPlan, draft: GridDraft) -> Forecast:
    """For a draft that acts."""
    heading, action = in_words(plan, draft), ACTIONS[draft.action_id]
    order = plan.order(draft)
    problem = plan.why_not(order)
    if problem:
        return Forecast(heading, problem=problem)
    if action in BLOWS:
        return _of_blows(plan, draft)._replace(title=heading)
    if action is TELEPORT:
        return Forecast(heading, [_of_teleport(plan, order)], ["It takes no order in its army's next turn."])
    return Forecast(heading, notes=[_outcome(plan, draft, order)])


def _of_blows(plan: GridPlan, draft: GridDraft) -> Forecast:
    action, (board, piece) = ACTIONS[draft.action_id], plan.after_move(draft)
    counters, notes = [], []
    if action.blast:
        blows = blast(plan.terrain, board, piece, action, draft.target)
        notes += [] if blows else ["No unit is seen under the blast."]
    elif action is ATTACK:
        skirmish = Skirmish.between(plan.terrain, board, piece, board.find(draft.target))
        blows = [skirmish.attack]
        if skirmish.counter:
            when = "with the Numbers that are left" if skirmish.late else "at the same time"
            note = f"The counter, {when}: {_working(skirmish.counter)}"
            counters.append(Loss(piece.name, piece.army, piece.left, skirmish.counter_chances(), note))
        else:
            notes.append("It draws no counter.")
    else:
        blows = [aim(plan.terrain, board, piece, board.find(draft.target), action)]
        notes.append("It draws no counter.")
    losses = [Loss(b.target.name, b.target.army, b.target.left, b.chances(), _working(b)) for b in blows]
    if len(blows) > 2:  # what they share is said once, to leave room for the map
        losses = [loss._replace(note="") for loss in losses]
        notes += dict.fromkeys(f"{_strength(blow)}." for blow in blows)
    friends = [blow.target.name for blow in blows if blow.target.army == piece.army]
    strangers = [blow.target.name for blow in blows if not knows(plan.reader, blow.target)]
    warnings = [f"It strikes its own side: {listing(friends)}."] if friends else []
    if strangers:
        whose = strangers[0] if len(strangers) == 1 else "the enemy's units"
        warnings.append(f"These odds leave out any special of {whose} that you have not learnt.")
    return Forecast("", losses + counters, notes, warnings)


def _strength(blow: Blow) -> str:
    terms = [f"Attack {blow.striker['attack']}", *(f"{name} {signed(bonus)}" for name, bonus in blow.bonuses)]
    return ", ".join(terms + _specials(blow.striker, "critical"))


def _working(blow: Blow) -> str:
    defence = [f"Defense {blow.target['defense']}", *_specials(blow.target, *DEFENCES)]
    return f"{_strength(blow)} against {', '.join(defence)}"


def _specials(piece: Piece, *ids: str) -> list[str]:
    return [title(id) for id in ids if piece[id]]


def _of_teleport(plan: GridPlan, order: Order) -> Loss:
    piece, chances = plan.piece, dict[int, float]()
    for die in range(1, 7):
        lost = piece.left - plan.tried(Order(order.unit, order.words, (die,))).find(piece.name).left
        chances[lost] = chances.get(lost, 0) + 1 / 6
    return Loss(piece.name, piece.army, piece.left, chances)


def _outcome(plan: GridPlan, draft: GridDraft, order: Order) -> str:
    """Of an action that rolls nothing."""
    action, after = ACTIONS[draft.action_id], plan.tried(order)
    if action is HEAL:
        was, now = plan.seen.find(draft.target).left, after.find(draft.target).left
        return f"It regains {now - was} ({was} → {now})." if now > was else "It is unhurt, and gains nothing."
    if action is GALVANIZE:
        ordered = (friend for friend in plan.seen.living(plan.piece.army) if friend.mark("ordered"))
        roused = listing(friend.name for friend in ordered if not after.find(friend.name).mark("ordered"))
        return f"{roused} may act again." if roused else "No friend beside it has had its order yet."
    if action is CONSTRUCT:
        stats = ", ".join(f"{name} {value}" for name, value in after.pieces[-1].profile.stats)
        return f"{title(draft.form)}: {stats}. It takes orders from its army's next turn."
    return (
        "Its specials become known to this army." if action is ANALYZE else "A further move, by Expedience."
    )
