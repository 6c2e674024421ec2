# The cards of Partners. A card is used in exactly one of the ways that it lists:
#   steps: forward, or back if negative     enters: from home to the start square
#   split: steps to share among pieces      swaps: any two lone pieces on the track
# The rule sheet gives no counts, so four of each is a reconstruction. Three deals need 48 cards.
format: 1
cards:
  heart:    {count: 4, enters: true}
  1/14:     {count: 4, steps: [1, 14]}
  2:        {count: 4, steps: [2]}
  3:        {count: 4, steps: [3]}
  -4:       {count: 4, steps: [-4]}
  5:        {count: 4, steps: [5], passes_blockades: true}
  6:        {count: 4, steps: [6]}
  7:        {count: 4, split: 7}
  8/heart:  {count: 4, steps: [8], enters: true}
  9:        {count: 4, steps: [9]}
  10:       {count: 4, steps: [10]}
  swap:     {count: 4, swaps: true}
  12:       {count: 4, steps: [12]}
  13/heart: {count: 4, steps: [13], enters: true}
