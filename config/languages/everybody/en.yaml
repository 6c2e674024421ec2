title: Everybody answers!
asked: A question for everybody.
turn: "{name} answers. Others, look away!"
turns: "Now answering: {names}"
waiting: Waiting for {names}
suspense: And the answer is…
answer: That’s the answer!
late: No answer
right: "Right: {names}!"
many_right: "{number} of {asked} got it right!"
all_right: Everybody got it right!
none_right: Nobody got it right.
how: "Choose in secret before the time runs out: on your phone, or by pressing that answer’s direction. A team answers as most of it does."
