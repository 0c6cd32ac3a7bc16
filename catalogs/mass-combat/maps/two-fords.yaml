# Our own map. Turned half way round it is the same, so neither army is favoured.
name: Two Fords
about: A river with two crossings. Hold one and force the other, or swim.
map: |
  ff....www...fmm.
  f...f..ww....fm.
  ......t.........
  .......ww.ff....
  .t..f..ww..f....
  ....f..ww..f..t.
  ....ff.ww.......
  .........t......
  .mf....ww..f...f
  .mmf...www....ff
starts:
  - [C5, C6, C4, C7, C3, C8, B5, B6, B4, B7, B3, B8, A5, A6, A4, A7, A3, A8]
  - [N6, N5, N7, N4, N8, N3, O6, O5, O7, O4, O8, O3, P6, P5, P7, P4, P8, P3]
