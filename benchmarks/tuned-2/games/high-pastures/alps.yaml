source: original
zones:
  valley: {first_prize: 2, second_prize: 1, room: 8}
  larches: {first_prize: 3, second_prize: 1, room: 5}
  tarn: {first_prize: 4, second_prize: 2, room: 5}
  scree: {first_prize: 5, second_prize: 2, room: 4}
  summit: {first_prize: 7, second_prize: 3, room: 3}
edges:
  - valley - larches
  - valley - tarn
  - larches - scree
  - tarn - scree
  - scree - summit
