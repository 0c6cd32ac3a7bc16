units:
  a: {cost: 10, has: [nothing]}
