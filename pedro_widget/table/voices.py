"""What each of the cast says. A line has six words at most, and is true whenever it is due."""

from typing import Literal

from ..text import Message

Occasion = Literal[
    "greeting",
    "bitten",  # it fell, and has its piranha
    "comfort",  # a person fell, perhaps for the last time
    "tease",  # another of the cast fell
    "close",  # its card stopped one step short of a piranha or the edge
    "broke",  # it laid its last stone
    "ride",  # it walked for nothing over a stone of the learner's
    "paid",  # a big pay-out
    "habit",  # see `remarks.py`
    "trapped",  # it fell into the player's trap
    "dodged",  # the player's safest-looking choice would have fallen; only for those who lay traps
    "gloat",  # the player fell into its trap; likewise
    "won",  # and a person lost
    "lost",
]

VOICES: dict[str, dict[Occasion, tuple[Message, ...]]] = {
    # Loud, and never looks first.
    "reckless": {
        "greeting": (
            Message("Ooh! Ooh! Let's play!"),
            Message("I pick with my eyes shut!"),
            Message("Plans? I brought bananas!"),
        ),
        "bitten": (
            Message("Ow! Ow! My tail!"),
            Message("Oops! Wrong card!"),
            Message("Splash! Was that me?"),
            Message("Bad fish! Let go!"),
        ),
        "comfort": (
            Message("Big splash! I do that too!"),
            Message("Eek! Poor wet Pedro!"),
            Message("Oops happens! Have a banana."),
        ),
        "tease": (
            Message("Splash! And it wasn't me!"),
            Message("Hee hee! Wet feet!"),
            Message("Ooh! Do that again!"),
        ),
        "close": (
            Message("Whoa! One more step and splash!"),
            Message("Eek! That was close!"),
            Message("Wheee! Nearly fell in!"),
        ),
        "broke": (
            Message("Where did my stones go?"),
            Message("No stones! Will bananas float?"),
            Message("Uh-oh. Empty pockets!"),
        ),
        "ride": (
            Message("Wheee! A free ride!"),
            Message("Hop, hop, on your path!"),
            Message("You build, I bounce!"),
        ),
        "paid": (
            Message("Ooh! So many stones!"),
            Message("All these? For me?"),
            Message("Stones! Let's throw them!"),
        ),
        "habit": (
            Message("Plop, plop go my stones!"),
            Message("I didn't even look!"),
            Message("Stones are for throwing!"),
            Message("Count stones? Me? Never!"),
        ),
        "trapped": (
            Message("Eek! Who put that there?"),
            Message("A trap! Sneaky, sneaky!"),
            Message("You got me! Splash!"),
        ),
        "won": (
            Message("I won? How did that happen?"),
            Message("Bananas for everybody!"),
            Message("Wheee! Let's play again!"),
        ),
        "lost": (
            Message("I lost! That was fun!"),
            Message("Again! Again! Again!"),
            Message("Oops. All nibbled up!"),
        ),
    },
    # Slow, kind, and a little anxious.
    "careful": {
        "greeting": (
            Message("Hard hat on. Good luck!"),
            Message("Hello, dear. Mind the fish."),
            Message("No rush. Take your time."),
        ),
        "bitten": (
            Message("Oh dear. Oh dear, oh dear."),
            Message("Ouch. Right on the shell."),
            Message("And I was so careful!"),
            Message("I need a bigger hat."),
        ),
        "comfort": (
            Message("There, there. Rivers are tricky."),
            Message("It happens to us all."),
            Message("Oh my. Here is a towel."),
        ),
        "tease": (
            Message("Always look before you leap."),
            Message("That is why I wear hats."),
            Message("Dear me. What a splash."),
        ),
        "close": (
            Message("Too close for my liking."),
            Message("Oh my. My knees are shaking."),
            Message("Not one step further, Pedro."),
        ),
        "broke": (
            Message("Oh dear. My last stone."),
            Message("No stones. I feel faint."),
            Message("May I hide in my shell?"),
        ),
        "ride": (
            Message("What a nice path you made."),
            Message("Thank you for building, dear."),
            Message("Your path feels very safe."),
        ),
        "paid": (
            Message("Plenty of stones. How calming."),
            Message("These will last a while."),
            Message("A good, safe pile."),
        ),
        "habit": (
            Message("One small step will do."),
            Message("Slow and steady."),
            Message("I do like a little 1."),
            Message("Little steps, dry feet."),
        ),
        "trapped": (
            Message("Oh my. You trapped me."),
            Message("A trap, dear? How clever."),
            Message("I walked right into that."),
        ),
        "won": (
            Message("Slow and steady. Good game!"),
            Message("Thank you. Shall we play again?"),
            Message("Phew. Time for some tea."),
        ),
        "lost": (
            Message("Well played. Back in my shell."),
            Message("Oh dear. Well done, though."),
            Message("Beaten! I need a nap."),
        ),
    },
    # Counts everything, and loves a bargain.
    "miser": {
        "greeting": (
            Message("Hello! Hands off my stones."),
            Message("Is this game free? Good."),
            Message("Welcome! Every stone counts."),
        ),
        "bitten": (
            Message("Squeak! I am not cheese!"),
            Message("Eek! My best whiskers!"),
            Message("Who pays for this ear?"),
            Message("Ow! That was no bargain."),
        ),
        "comfort": (
            Message("Bad luck. Baths are free, though!"),
            Message("Squeak! This river is greedy."),
            Message("Here, have a crumb of cheese."),
        ),
        "tease": (
            Message("What a costly splash!"),
            Message("Tut, tut. Wet socks."),
            Message("Glad that wasn't my bill."),
        ),
        "close": (
            Message("Safe by a whisker!"),
            Message("Squeak! That nearly cost me."),
            Message("One step from ruin!"),
        ),
        "broke": (
            Message("My last stone! Sob!"),
            Message("No stones! I am ruined!"),
            Message("Come back, my little stones!"),
        ),
        "ride": (
            Message("Your path, my savings!"),
            Message("You paid, so thank you!"),
            Message("Free path? My favourite price!"),
        ),
        "paid": (
            Message("Mine! All mine!"),
            Message("Rich! Let me count again."),
            Message("Ah, lovely, lovely pay day."),
        ),
        "habit": (
            Message("Not one stone spent!"),
            Message("That walk was free."),
            Message("Why pay? The path is there."),
            Message("My stones stay with me."),
        ),
        "trapped": (
            Message("Squeak! A mousetrap!"),
            Message("Your trap cost me dearly."),
            Message("Trapped! And no cheese!"),
        ),
        "won": (
            Message("Good game! Is there a prize?"),
            Message("A win! I shall keep it."),
            Message("Thanks! Another game is free."),
        ),
        "lost": (
            Message("Well played. Keep the change."),
            Message("I lost. No refunds, I suppose?"),
            Message("Beaten, fair and square. Squeak."),
        ),
    },
    # Smooth, and always up to something.
    "trapper": {
        "greeting": (
            Message("Traps? Me? Never."),
            Message("Do come closer to the water."),
            Message("Hello, friend. Watch your step."),
        ),
        "bitten": (
            Message("My beautiful tail!"),
            Message("That was not the plan."),
            Message("Outfoxed by a fish!"),
            Message("Nobody saw that. Right?"),
        ),
        "comfort": (
            Message("Tricky spot. It fools foxes too."),
            Message("This river is slyer than me."),
            Message("Even clever paws get wet."),
        ),
        "tease": (
            Message("Oh, was there water there?"),
            Message("What a shame. Hee hee."),
            Message("Who, me? I just watched."),
        ),
        "close": (
            Message("I do love a close call."),
            Message("One step from a splash."),
            Message("Close. Just how I like it."),
        ),
        "broke": (
            Message("No stones. Still got tricks."),
            Message("Empty paws. How awkward."),
            Message("My last stone. Don't tell."),
        ),
        "ride": (
            Message("How kind, you built my road."),
            Message("I'll just borrow your path."),
            Message("Tiptoe, tiptoe, along your path."),
        ),
        "paid": (
            Message("More stones, more tricks."),
            Message("Oh, these will be useful."),
            Message("A fine pile for plotting."),
        ),
        "habit": (
            Message("After me, it costs stones."),
            Message("I leave Pedro in funny places."),
            Message("Following a fox can be costly."),
            Message("I always watch who walks next."),
        ),
        "trapped": (
            Message("A trap? That's my trick!"),
            Message("You trapped a fox. Bravo."),
            Message("Caught at my own game."),
        ),
        "dodged": (
            Message("Drat! You dodged my trap."),
            Message("An empty trap. How annoying."),
            Message("Well dodged, friend."),
        ),
        "gloat": (
            Message("Right into my trap!"),
            Message("Snap! Got you."),
            Message("I set that one for you."),
        ),
        "won": (
            Message("A fine game. Another, friend?"),
            Message("My tail and I thank you."),
            Message("Good game. I have more tricks."),
        ),
        "lost": (
            Message("Outfoxed! Well played."),
            Message("I tip my tail to you."),
            Message("Clever! I need new tricks."),
        ),
    },
    # A scholar, who takes notes.
    "reader": {
        "greeting": (
            Message("Hoo! I shall be watching."),
            Message("Play on. I take notes."),
            Message("Everybody has habits. What are yours?"),
        ),
        "bitten": (
            Message("Hoo! My tail feathers!"),
            Message("That was not in my notes."),
            Message("Ouch. I have learnt something."),
            Message("Note to self: fish bite."),
        ),
        "comfort": (
            Message("Every splash is a lesson."),
            Message("Even wise birds get wet."),
            Message("Hoo. The river is strict."),
        ),
        "tease": (
            Message("I shall write that down."),
            Message("A most interesting splash."),
            Message("Hoo got wet? Not I."),
        ),
        "close": (
            Message("Safe by a feather."),
            Message("One step to spare. Noted."),
            Message("Hoo! That ruffled my feathers."),
        ),
        "broke": (
            Message("Stones left: none. Hmm."),
            Message("No stones. Time to think."),
            Message("My nest is empty."),
        ),
        "ride": (
            Message("I have studied your path."),
            Message("Top marks for your path."),
            Message("Following in your footsteps."),
        ),
        "paid": (
            Message("A well-feathered nest."),
            Message("Saving cards is wise."),
            Message("A very pleasing sum."),
        ),
        "habit": (
            Message("I am still taking notes."),
            Message("Each card tells me something."),
            Message("Big eyes see a lot."),
            Message("Can you surprise me?"),
        ),
        "trapped": (
            Message("Hoo! A trap. Full marks."),
            Message("I must study that trap."),
            Message("You caught an owl."),
        ),
        "dodged": (
            Message("Hoo! You slipped past."),
            Message("An empty trap. How curious."),
            Message("Well dodged. Noted."),
        ),
        "gloat": (
            Message("A trap, by the book."),
            Message("Caught! I shall note that."),
            Message("Hoo! My trap snapped shut."),
        ),
        "won": (
            Message("Class is over. Another lesson?"),
            Message("Good game. Surprise me next time."),
            Message("Hoo! One for my notebook."),
        ),
        "lost": (
            Message("Top marks. Well played!"),
            Message("Back to my books."),
            Message("Today I was the pupil."),
        ),
    },
    # Cool, and of few words.
    "shark": {
        "greeting": (
            Message("Come in. The water is lovely."),
            Message("Welcome to the deep end."),
            Message("Hello. Mind the teeth."),
        ),
        "bitten": (
            Message("Hey. I do the biting."),
            Message("Small fish. Big teeth."),
            Message("Ouch. Rude, little cousin."),
            Message("Bitten. Me. Interesting."),
        ),
        "comfort": (
            Message("Deep water. It gets everyone."),
            Message("Even sharks get bitten."),
            Message("Sorry. My cousins are rude."),
        ),
        "tease": (
            Message("Dinner time, cousins."),
            Message("I heard a splash."),
            Message("Welcome to my water."),
        ),
        "close": (
            Message("Close. I like close."),
            Message("One step from the deep."),
            Message("Steady, Pedro. Stop right there."),
        ),
        "broke": (
            Message("No stones. Only teeth."),
            Message("Empty fins. Stay cool."),
            Message("That was my last stone."),
        ),
        "ride": (
            Message("Nice path. I'll take it."),
            Message("You build well. Thanks."),
            Message("Gliding along your path."),
        ),
        "paid": (
            Message("Good. A full belly."),
            Message("Plenty of stones. Excellent."),
            Message("A big catch."),
        ),
        "habit": (
            Message("Did you guess that card?"),
            Message("I like to mix things up."),
            Message("Left? Right? Who knows?"),
            Message("Keep guessing."),
        ),
        "trapped": (
            Message("Hooked. Nicely done."),
            Message("Your net. My fins."),
            Message("You trapped a shark."),
        ),
        "won": (
            Message("Good game. Swim back soon."),
            Message("That was fun. Once more?"),
            Message("Well fought. Come again."),
        ),
        "lost": (
            Message("Beaten. You have my respect."),
            Message("Well played. The river is yours."),
            Message("Who is the shark now?"),
        ),
    },
}
