format: 1
game: raskoll-rpg
name: The Errata
faction: synthel
limits: {points: 400}
notes: |-
  Bring: dice, “tape” & tea.
  # not a comment
units:
  - unit: doubter
    name: "Zoë’s 1.10: No"
    options: {might: 2, wit: 2, will: 3, sync: 1, sword: 1, leathers: 1}
    notes: |-
      Two
      lines
    flavor: Never late.
    art: picture-57d19fcf4f7e
  - unit: cleric
    name: MIR-40
    options: {wit: 2, will: 2, sync: 4, logic-lance: 1, practice: 1}
  - unit: logic-templar
    name: VOX-3
    options: {might: 3, wit: 2, will: 1, sync: 2, great-weapon: 1, mail: 1, toughness: 2}
  - unit: archivist
    name: ENN-88
    options: {wit: 4, will: 1, sync: 3, arc-rifle: 1, leathers: 1}
  - unit: cleric
    name: OSK-5
    count: 2
    options: {wit: 2, will: 2, sync: 4, logic-lance: 1}
  - unit: prelate-sen-7
    options: {logic-lance: 0}
saved-with:
  catalog: "1"
  prices:
    doubter/4dc3ed: {points: 59}
    cleric/14c86d: {points: 84}
    logic-templar/cbc031: {points: 96}
    archivist/fd269f: {points: 66}
    cleric/9474a8: {points: 80}
    prelate-sen-7/ef3322: {points: 75}
pictures:
  picture-57d19fcf4f7e: data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAQDAwMDAgQDAwMEBAQFBgoGBgUFBgwICQcKDgwPDg4MDQ0PERYTDxAVEQ0NExoTFRcYGRkZDxIbHRsYHRYYGRj/2wBDAQQEBAYFBgsGBgsYEA0QGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBj/wAARCAAYACgDASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwD5T/4V9/0wP5Uf8K+/6YH8q+q/+Fff9MP0o/4V9/0w/SgD5U/4V9/0wP5Uf8K+/wCmB/Kvqv8A4V9/0w/Sj/hX3/TD9KAPlT/hX3/TA/lRX1X/AMK+/wCmH6UUAfVf/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6UUUUAf/Z
