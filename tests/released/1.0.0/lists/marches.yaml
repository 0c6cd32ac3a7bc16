format: 1
game: marches
name: Case
limits: {pts: 200, marks: null}
forces:
  - id: 1
    force: "Host [host]"
    faction: "North [north]"
  - id: 2
    force: "Wing [wing]"
    faction: "North [north]"
    within: 1
    name: Outriders
  - id: 3
    force: "Raid [raid]"
    faction: "South [south]"
units:
  - unit: "Guard [guard]"
    force: 1
    name: Gate Watch
    options:
      - "Trooper [trooper]":
          count: 2
          options:
            - "Blade [blade]": 2
      - "Trooper [trooper]":
          name: Old Tam
          options: ["Badge [badge]"]
      - "Gem [gem-a::gem]"
      - "Torch [torch]"
      - "Hound [hound]"
    notes: Hold.
    art: picture-57d19fcf4f7e
  - unit: "Scout [scout]"
    force: 2
    options:
      - "Gem [gem-b::gem]"
      - "Rope [bag::rope]": 2
  - unit: "Guard [guard]"
    force: 3
    options: ["Flag [flag]"]
saved-with:
  catalog: ""
  prices:
    "guard-[guard]/069aac": {pts: 31, marks: 0}
    "scout-[scout]/53f35f": {pts: 27, marks: 0}
    "guard-[guard]/199df7": {pts: 10, marks: 0}
pictures:
  picture-57d19fcf4f7e: data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAQDAwMDAgQDAwMEBAQFBgoGBgUFBgwICQcKDgwPDg4MDQ0PERYTDxAVEQ0NExoTFRcYGRkZDxIbHRsYHRYYGRj/2wBDAQQEBAYFBgsGBgsYEA0QGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBj/wAARCAAYACgDASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwD5T/4V9/0wP5Uf8K+/6YH8q+q/+Fff9MP0o/4V9/0w/SgD5U/4V9/0wP5Uf8K+/wCmB/Kvqv8A4V9/0w/Sj/hX3/TD9KAPlT/hX3/TA/lRX1X/AMK+/wCmH6UUAfVf/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6Uf8ACvv+mH6UUUAH/Cvv+mH6UUUUAf/Z
