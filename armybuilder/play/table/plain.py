"""The turn of a game that does not describe its own: any unit may attack at any time."""

from armybuilder.rules.formulas.operators import add
from armybuilder.rules.model.duel import DISTANCE, DuelRules, Expression, Script
from armybuilder.rules.model.measures import Formula
from armybuilder.rules.model.turn import Ask, OrderRule, Requirement, TurnPhase, TurnRules, TurnStep

_ACTION = TurnPhase("action", "Action", "Move your models, and give each attack as it comes.", by="both")


def plain_turn(duel: DuelRules) -> TurnRules:
    """An attack asks for each setting of the duel. The conditions are counters, for the referee to set."""
    settings = sorted(duel.settings.values(), key=lambda term: term.id != DISTANCE)
    orders = [
        OrderRule(
            "attack",
            "Attack",
            phases=(_ACTION.id,),
            target="enemy",
            asks={term.id: Ask(term) for term in settings},
            steps=(TurnStep(attack=True),),
        )
    ]
    heal = duel.dice.heal if isinstance(duel.dice, Script) else None
    if heal:
        amount = Formula(add, (heal.amount.dice.amount, heal.amount.plus.amount))
        orders.append(
            OrderRule(
                "heal",
                heal.name,
                phases=(_ACTION.id,),
                needs=(Requirement(heal.when),),
                spend={id: Expression.of(str(cost), cost) for id, cost in heal.spend},
                steps=(TurnStep(heal=Expression.of(heal.name, amount)),),
            )
        )
    return TurnRules((_ACTION,), {order.id: order for order in orders})
