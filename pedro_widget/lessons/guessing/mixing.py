"""Being read: a rival who knows your habit, and the mixed strategy that answers her."""

from fractions import Fraction

from ...game import Game
from ...learning.questions.exercise import Exercise
from .finals import best_chance, best_start, rematch

HER_NOTES = {"U1": 2, "R1": 5, "R2": 3}


def trap() -> Game:
    return Game.setup(
        board="x # # # x\n. # P # .\nx # # # #",
        players="Ana: holds L1 R1; Ben: holds U1 D1; Cy: holds L1 R1",
    )


def _best_mix() -> Fraction:
    """The share of Left at which both of Ana's cards hurt alike."""

    def lead(mine: str) -> int:
        left, right = (
            sum(trap().state.after(anas, bens, mine).faller == 2 for bens in ("U1", "D1"))
            for anas in ("L1", "R1")
        )
        return left - right

    return Fraction(lead("R1"), lead("R1") - lead("L1"))


MIXING = (
    Exercise(
        "anas-reply",
        "Ana's notes on you say: Up 1 twice, Right 1 five times and Right 2 three times. She "
        "plays her best reply. Which card does she start with?",
        lambda: best_start(rematch(), HER_NOTES),
        kind="card",
        position=rematch,
        hand="Ana",
        mistakes=[
            ("U1", "That beats only your Up 1, which you rarely play."),
            ("U2", "That walks over the edge at once."),
        ],
        hints=["Think as you did in the last lesson, but from her chair."],
        solution="Right 2. It beats both your cards to the right, so she wins 8 games of 10.",
        after="That leaves you 2 games in 10. You have been read.",
    ),
    Exercise(
        "equal-shares",
        "You shuffle your three cards and play one without looking. Ana knows that you do, and "
        "plays her best reply. What is your chance of winning?",
        lambda: 1 - best_chance(rematch(), {"U1": 1, "R1": 1, "R2": 1}),
        kind="chance",
        mistakes=[
            ("2/3", "That is Ana's chance. Yours is what is left."),
            ("1/2", "Her two good starts are not equally good here, and she picks the better."),
            (0, "She knows how you choose, but she cannot know which card comes up."),
        ],
        hints=["Each card has 1/3. Which of her rows beats the most of your cards?"],
        solution="She starts with Right 2, which beats two of your three cards. You win only "
        "with Up 1, so 1/3.",
        after="Better than before. But equal shares are still a habit: you go right 2 times in 3.",
    ),
    Exercise(
        "unreadable-share",
        "With what probability should you play Up 1, to make your chance as high as it can be "
        "when Ana knows your mix?",
        Fraction(1, 2),
        kind="chance",
        mistakes=[
            (1, "Then she starts with Up 1, and you always lose."),
            (0, "Then she starts with Right 2, and you always lose."),
            ("1/3", "Then she starts with Right 2, and you win only 1/3. You can do better."),
            ("2/3", "Then she starts with Up 1, and you win only 1/3. You can do better."),
        ],
        hints=["Ana picks the lower line. Where is the lower line at its highest?"],
        solution="Where the lines cross, at 1/2. You then win half the games, whichever of her "
        "two good starts she picks.",
        after="Toss a coin: heads is Up 1, tails is a card to the right. You can even tell her so.",
    ),
    Exercise(
        "taking-turns",
        "You have no coin, so you take turns: Up 1, Right 1, Up 1, Right 1, and so on. Ana keeps "
        "taking notes. How many games do you win in the long run?",
        "none",
        options={"all": "Nearly all", "half": "About half", "none": "Hardly any"},
        mistakes=[
            ("half", "Half your cards are Up 1. But can Ana tell which one is coming next?"),
            ("all", "Each of your cards loses to one of her starts."),
        ],
        hints=["You played Up 1 in the last game. What does Ana expect in this one?"],
        solution="Hardly any. Once she sees the pattern she knows each card before you play it, "
        "and she has a start that beats it.",
        after="The right shares are not enough. Each card must be a surprise, even to you.",
    ),
    Exercise(
        "best-mix",
        "With what probability should you play Left 1, to make the taller bar as low as it can "
        "be? The slider cannot hit it exactly.",
        _best_mix,
        kind="chance",
        mistakes=[
            ("1/2", "A fair coin would be best if both sides were equally dangerous. Are they?"),
            (0, "Then Ana always plays Right 1. A little of Left would lower that bar."),
            (1, "Then Ana always plays Left 1, and you always fall."),
            ("2/3", "That is how often to play Right 1."),
            ("3/10", "That is the slider's best, but the bars are not quite level. Work it out."),
        ],
        hints=[
            "As one bar sinks, the other rises. Where is the taller one lowest?",
            "Call your probability of Left p. If Ana goes left, your risk is p. If she goes right, "
            "it is half of 1 − p.",
        ],
        solution="The bars are level when p = (1 − p)/2, so 3p = 1 and p = 1/3.",
        after="Now you fall one time in three, however clever Ana is. The strongest bot here, the "
        "shark, mixes its cards for the same reason.",
    ),
)
