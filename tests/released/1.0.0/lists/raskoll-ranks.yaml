format: 1
game: raskoll-ranks
name: Army of the Loire
faction: french
limits: {points: 1000}
notes: |-
  Bring: dice, “tape” & tea.
  # not a comment
units:
  - unit: sir-kaelen
    name: "Zoë’s 1.10: No"
    notes: |-
      Two
      lines
    flavor: Never late.
    art: picture-57d19fcf4f7e
  - unit: french-pikemen
    name: Pikes of Orléans
    options: {size: 16, captain: 1, standard: 1}
    flavor: They have not taken a step back since the bridge was blown behind them.
  - unit: french-pikemen
    name: Pikes of Tours
    options: {size: 12, captain: 1}
  - unit: peasant-levy
    name: The Vintage
    options: {size: 16}
  - unit: arbalesters
    name: Guild of Saint Denis
    options: {size: 10}
  - unit: chevaliers
    name: The Lilies
    options: {size: 8, standard: 1, charged-blades: 1}
  - unit: oriflamme-guard
    name: Keepers of the Flame
    count: 2
    options: {size: 8}
  - unit: french-pikemen
    options: {size: 0}
saved-with:
  catalog: "1"
  prices:
    sir-kaelen/a76b4f: {points: 125}
    french-pikemen/2d0ec0: {points: 184}
    french-pikemen/4d58c2: {points: 136}
    peasant-levy/09ca93: {points: 144}
    arbalesters/55f813: {points: 110}
    chevaliers/d82bb7: {points: 121}
    oriflamme-guard/81d6b3: {points: 120}
    french-pikemen/8dc768: {points: 0}
pictures:
  picture-57d19fcf4f7e: data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAQDAwMDAgQDAwMEBAQFBgoGBgUFBgwICQcKDgwPDg4MDQ0PERYTDxAVEQ0NExoTFRcYGRkZDxIbHRsYHRYYGRj/2wBDAQQEBAYFBgsGBgsYEA0QGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBj/wAARCAAYACgDASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwD5T/4V9/0wP5Uf8K+/6YH8q+q/+Fff9MP0o/4V9/0w/SgD5U/4V9/0wP5Uf8K+/wCmB/Kvqv8A4V9/0w/Sj/hX3/TD9KAPlT/hX3/TA/lRX1X/AMK+/wCmH6UUAfVf/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6UUUUAf/Z
