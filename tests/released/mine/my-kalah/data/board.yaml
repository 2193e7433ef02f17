source: published
map: |
  +-------------+----+----+----+----+----+----+-------------+
  | north store   n6   n5   n4   n3   n2   n1   south store |
  +             +    +    +    +    +    +    +             +
  | north store   s1   s2   s3   s4   s5   s6   south store |
  +-------------+----+----+----+----+----+----+-------------+
zones:
  s1: {side: South, next: s2, steps_to_store: 6}
  s2: {side: South, next: s3, steps_to_store: 5}
  s3: {side: South, next: s4, steps_to_store: 4}
  s4: {side: South, next: s5, steps_to_store: 3}
  s5: {side: South, next: s6, steps_to_store: 2}
  s6: {side: South, next: south store, steps_to_store: 1}
  south store: {side: South, next: n1, steps_to_store: 0}
  n1: {side: North, next: n2, steps_to_store: 6}
  n2: {side: North, next: n3, steps_to_store: 5}
  n3: {side: North, next: n4, steps_to_store: 4}
  n4: {side: North, next: n5, steps_to_store: 3}
  n5: {side: North, next: n6, steps_to_store: 2}
  n6: {side: North, next: north store, steps_to_store: 1}
  north store: {side: North, next: s1, steps_to_store: 0}
