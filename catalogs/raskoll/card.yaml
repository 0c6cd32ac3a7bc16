# Each faction has its own colour and emblem. These are for blank and reference cards.
card:
  colour: "#3b3f46"
  emblem: cog
