format: 1
game: raskoll-skirmish
name: Anya's Wake
faction: skald-born
limits: {points: 300}
notes: |-
  Bring: dice, “tape” & tea.
  # not a comment
units:
  - unit: nano-witch-anya
    name: "Zoë’s 1.10: No"
    options: [nanite-vial]
    notes: |-
      Two
      lines
    flavor: Never late.
    art: picture-57d19fcf4f7e
  - unit: jarl
    name: Jarl Sigrun Ironoar
    options: [master-weapon]
    flavor: She burnt her ship to settle an argument about retreating.
  - unit: berserker
    name: The Brothers Grim
    count: 2
  - unit: reaver
    name: Oarsmen
    count: 3
  - unit: rime-hunter
    name: Quiet Ylva
    options: [salvaged-sight]
  - unit: reaver
    name: Latecomers
    count: 2
saved-with:
  catalog: "1"
  prices:
    nano-witch-anya/863c44: {points: 64}
    jarl/96b98f: {points: 54}
    berserker/7f64d2: {points: 35}
    reaver/802b5e: {points: 18}
    rime-hunter/03e445: {points: 21}
pictures:
  picture-57d19fcf4f7e: data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAQDAwMDAgQDAwMEBAQFBgoGBgUFBgwICQcKDgwPDg4MDQ0PERYTDxAVEQ0NExoTFRcYGRkZDxIbHRsYHRYYGRj/2wBDAQQEBAYFBgsGBgsYEA0QGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBj/wAARCAAYACgDASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwD5T/4V9/0wP5Uf8K+/6YH8q+q/+Fff9MP0o/4V9/0w/SgD5U/4V9/0wP5Uf8K+/wCmB/Kvqv8A4V9/0w/Sj/hX3/TD9KAPlT/hX3/TA/lRX1X/AMK+/wCmH6UUAfVf/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6UUUUAf/Z
