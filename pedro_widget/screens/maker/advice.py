"""The prover's advice names words to write in a file. Here it names the buttons to press."""

from ...text import Message

FOR_BUTTONS = {
    "The player {name} runs out of cards in turn {turn}. Give more cards after 'holds'.": Message(
        "Turn {turn} needs one more card. Deal it to “{player}”, or allow fewer turns."
    ),
    "The player {name} needs more cards after 'plays' for turn {turn}.": Message(
        "Turn {turn} needs one more card. Under “Cards”, pick it for “{player}”."
    ),
    "Two players fight a duel: whoever has the sombrero plays two cards in that turn. "
    "For one card each, choose the 'simple' rules or add a third player.": Message(
        "In a duel the sombrero plays two cards. “Rules” can switch that off."
    ),
    "To predict a turn, its cards must be known. Give {name} a clause such as 'plays U2'.": Message(
        "Under “Cards”, pick what “{player}” plays."
    ),
    "The learner chooses their own cards, so 'plays' does not bind them. Write 'holds' "
    "for their hand, or make the goal a question such as 'predict square'.": Message(
        "The player picks their own cards. Press the goal again to let them."
    ),
    "Nothing is left to chance. Add a rival with 'holds' and without 'plays'.": Message(
        "Nothing is left to chance. Under “Cards”, make a rival’s cards “Secret”."
    ),
    "Each flag takes a turn. End the goal with 'in {turns} turns', or more.": Message(
        "Each flag takes a turn, so this needs cards for {turns} turns."
    ),
    "'keep' alone is won after the first turn. Add 'and safe' to make it last, or end "
    "the goal with 'in 1 turn'.": Message(
        "This is won after the first turn. Pick “Stay dry” to make it last."
    ),
    "The level has one move, so its 'then' line is never shown. Remove it.": Message(
        "The level has one move, so nobody reads “After the first move”."
    ),
    "The goal is about {counter}, which the learner cannot see. Add it to shows.": Message(
        "The goal is about something hidden. Switch it on under “Rules”."
    ),
    "Without 'bites' in shows, the level stops before the pay-out. Add it.": Message(
        "The level stops before the pay-out. Under “Rules”, switch on “Bites”."
    ),
    "Nobody falls, so there is no pay-out. Make somebody fall, or write 'predict stones'.": Message(
        "Nobody falls, so there is no pay-out. Make somebody fall, or ask another question."
    ),
    "With this goal nobody starts fallen. Remove 'fell'.": Message(
        "Under “Rules”, switch off “Start by taking a piranha”."
    ),
    "You would have already lost: 'fell' brings the last of {bites} bites. "
    "Give fewer bites.": Message("Taking a piranha would lose the game. Give fewer bites."),
    "You fell, but there is no piranha to take. Put one on the board.": Message(
        "The level starts by taking a piranha. Put one on the board."
    ),
}
