format: 1
game: fury-storm
name: Children of the Gale
faction: stormborn-clans
limits: {points: 1500}
notes: |-
  Bring: dice, “tape” & tea.
  # not a comment
units:
  - unit: storm-seer
    name: "Zoë’s 1.10: No"
    options: [more-behind]
    notes: |-
      Two
      lines
    flavor: Never late.
    art: picture-57d19fcf4f7e
  - unit: raid-chief
    name: Korr Firstfoot
  - unit: thunder-walker
    name: The Boy Who Came Back
  - unit: clan-mob
    name: Ash Clan
    options: {models: 28, thunder-pipe: 3}
  - unit: reavers
    name: The Magpies
    options: {models: 12, harpoon: 2}
  - unit: whelps
    name: The Unnamed
    count: 2
    options: {models: 20}
  - unit: dust-riders
    name: Horizon Thieves
    options: {models: 5}
  - unit: harpooners
    name: The Whalers
    options: {models: 8}
  - unit: gale-drake
    name: Old Squall
  - unit: custom-vehicle
    name: Grandmother's Kettle
    options: {speed: 12, aim: 4, reflex: 2, armor: 7, morale: 11, wounds: 7, hail-gun: 2}
    flavor: It was a water tower until it was needed.
  - unit: the-struck
    name: The Twice-Asked
    options: {models: 4}
  - unit: thunderhorn
    name: Slow Weather
    count: 2
    options: [battle-cannon]
  - unit: clan-mob
    options: {models: 0}
saved-with:
  catalog: "1"
  prices:
    storm-seer/c7fdd1: {points: 105}
    raid-chief/038f44: {points: 45}
    thunder-walker/70cee2: {points: 165}
    clan-mob/87b464: {points: 166}
    reavers/dbbad8: {points: 104}
    whelps/11a083: {points: 40}
    dust-riders/2c4f1f: {points: 55}
    harpooners/3021f5: {points: 112}
    gale-drake/b8ae18: {points: 155}
    custom-vehicle/2fff3f: {points: 143}
    the-struck/d27923: {points: 156}
    thunderhorn/6af0a1: {points: 210}
    clan-mob/1473f8: {points: 0}
pictures:
  picture-57d19fcf4f7e: data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAQDAwMDAgQDAwMEBAQFBgoGBgUFBgwICQcKDgwPDg4MDQ0PERYTDxAVEQ0NExoTFRcYGRkZDxIbHRsYHRYYGRj/2wBDAQQEBAYFBgsGBgsYEA0QGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBj/wAARCAAYACgDASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwD5T/4V9/0wP5Uf8K+/6YH8q+q/+Fff9MP0o/4V9/0w/SgD5U/4V9/0wP5Uf8K+/wCmB/Kvqv8A4V9/0w/Sj/hX3/TD9KAPlT/hX3/TA/lRX1X/AMK+/wCmH6UUAfVf/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6UUUUAf/Z
