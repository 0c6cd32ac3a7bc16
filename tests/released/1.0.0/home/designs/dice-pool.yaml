format: 1
game: dice-pool
name: My designs
limits: {points: null}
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
saved-with:
  catalog: "1"
  prices:
    old-guard/11f75e: {points: 75}
    riflemen/d36b27: {points: 46}
pictures:
  picture-57d19fcf4f7e: data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAQDAwMDAgQDAwMEBAQFBgoGBgUFBgwICQcKDgwPDg4MDQ0PERYTDxAVEQ0NExoTFRcYGRkZDxIbHRsYHRYYGRj/2wBDAQQEBAYFBgsGBgsYEA0QGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBj/wAARCAAYACgDASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwD5T/4V9/0wP5Uf8K+/6YH8q+q/+Fff9MP0o/4V9/0w/SgD5U/4V9/0wP5Uf8K+/wCmB/Kvqv8A4V9/0w/Sj/hX3/TD9KAPlT/hX3/TA/lRX1X/AMK+/wCmH6UUAfVf/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6UUUUAf/Z
