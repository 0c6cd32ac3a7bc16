format: 1
game: dice-pool
name: The Brass Expedition
limits: {points: 500}
settings: {scale: skirmish}
notes: |-
  Bring: dice, “tape” & tea.
  # not a comment
units:
  - unit: old-guard
    name: "Zoë’s 1.10: No"
    options:
      members: 40
      range: 3
      initiative: 2
      accuracy: 3
      damage: 2
      soak: 5
      morale: 4
      veterancy: 2
      foot: 1
      squad: 1
    notes: |-
      Two
      lines
    flavor: Never late.
    art: picture-57d19fcf4f7e
  - unit: riflemen
    name: Second Fusiliers
    count: 2
    options:
      members: 120
      range: 4
      initiative: 2
      accuracy: 3
      damage: 2
      soak: 3
      morale: 2
      foot: 1
      squad: 1
  - unit: lancers
    name: Lady Harrow's Horse
    options:
      members: 60
      initiative: 3
      accuracy: 3
      damage: 3
      soak: 4
      morale: 2
      fast: 1
      regiment: 1
  - unit: field-gun
    name: Long Margaret
    options:
      members: 1
      range: 8
      initiative: 1
      accuracy: 2
      damage: 6
      soak: 3
      morale: 2
      equipment: 1
      regiment: 1
  - unit: ironclad
    name: Perseverance
    options:
      members: 1
      range: 5
      initiative: 1
      accuracy: 3
      damage: 4
      soak: 9
      morale: 3
      vehicle: 1
      regiment: 1
  - unit: gyrocopter
    name: The Gadfly
    options:
      members: 1
      range: 3
      initiative: 4
      accuracy: 4
      damage: 2
      soak: 3
      morale: 2
      flight: 1
      scouts: 1
  - unit: custom
    name: Clockwork Sappers
    count: 2
    options:
      members: 12
      initiative: 1
      accuracy: 3
      damage: 5
      soak: 6
      morale: 5
      veterancy: 1
      foot: 1
      squad: 1
    flavor: Wound up at dawn and pointed at the wall.
  - unit: custom
    options: {members: 0, foot: 1, regiment: 1}
saved-with:
  catalog: "1"
  prices:
    old-guard/46c3df: {points: 3000}
    riflemen/f45d24: {points: 5520}
    lancers/0f6b4a: {points: 3120}
    field-gun/65e44e: {points: 51}
    ironclad/fb1581: {points: 72}
    gyrocopter/3ee7d0: {points: 67}
    custom/d15840: {points: 864}
    custom/9557ae: {points: 1}
pictures:
  picture-57d19fcf4f7e: data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAQDAwMDAgQDAwMEBAQFBgoGBgUFBgwICQcKDgwPDg4MDQ0PERYTDxAVEQ0NExoTFRcYGRkZDxIbHRsYHRYYGRj/2wBDAQQEBAYFBgsGBgsYEA0QGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBj/wAARCAAYACgDASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwD5T/4V9/0wP5Uf8K+/6YH8q+q/+Fff9MP0o/4V9/0w/SgD5U/4V9/0wP5Uf8K+/wCmB/Kvqv8A4V9/0w/Sj/hX3/TD9KAPlT/hX3/TA/lRX1X/AMK+/wCmH6UUAfVf/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6UUUUAf/Z
