format: 1
game: mass-combat
name: Relief of the Pass
limits: {points: 2000}
notes: |-
  Bring: dice, “tape” & tea.
  # not a comment
units:
  - unit: infantry
    name: "Zoë’s 1.10: No"
    options: [hq, zayed]
    notes: |-
      Two
      lines
    flavor: Never late.
    art: picture-57d19fcf4f7e
  - unit: infantry
    name: Gate Wardens
    options: [heavy-armor]
  - unit: archer
    name: Kalinah's Outriders
    options: {kalinah: {options: [kalinah-barrage]}}
  - unit: archer
    count: 2
  - unit: mage
    name: The Glass Circle
    options: [angir]
    flavor: What they imagine in the morning is marching by noon.
  - unit: astral-construct
    options: [muscle]
  - unit: scout
    name: Ridge Runners
  - unit: infantry
    name: Valley Levy
    count: 2
  - unit: astral-construct
    options: {buff: 0}
  - unit: infantry
    options: {kalinah: {name: Old Tam, options: [kalinah-barrage]}}
saved-with:
  catalog: "1"
  prices:
    infantry/3cf464: {points: 720}
    infantry/492643: {points: 305}
    archer/20f848: {points: 125}
    archer/a1cc4d: {points: 55}
    mage/e998a5: {points: 155}
    astral-construct/438591: {points: 290}
    scout/e18521: {points: 90}
    infantry/46ae40: {points: 200}
    astral-construct/fe2d0d: {points: 290}
    infantry/3669a1: {points: 490}
pictures:
  picture-57d19fcf4f7e: data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAQDAwMDAgQDAwMEBAQFBgoGBgUFBgwICQcKDgwPDg4MDQ0PERYTDxAVEQ0NExoTFRcYGRkZDxIbHRsYHRYYGRj/2wBDAQQEBAYFBgsGBgsYEA0QGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBj/wAARCAAYACgDASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwD5T/4V9/0wP5Uf8K+/6YH8q+q/+Fff9MP0o/4V9/0w/SgD5U/4V9/0wP5Uf8K+/wCmB/Kvqv8A4V9/0w/Sj/hX3/TD9KAPlT/hX3/TA/lRX1X/AMK+/wCmH6UUAfVf/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6UUUUAf/Z
