source: original
track: [marsh, highway, ridge]
zones:
  marsh: {room: 2}
  highway: {banners: 2}
