source: published
map: |
  +-------------+----+----+----+----+----+----+-------------+
  | north store   n6   n5   n4   n3   n2   n1   south store |
  +             +    +    +    +    +    +    +             +
  | north store   s1   s2   s3   s4   s5   s6   south store |
  +-------------+----+----+----+----+----+----+-------------+
