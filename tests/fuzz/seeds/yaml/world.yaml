seed: 010
count: 3
share: 1e-3
on: yes
side: left
words: [a, "C:\tables", 'b']
inner: &base
  size: 6 mi
  die: d100
  chances: {Lair: 12%, Town: 1 in 6}
others:
  - <<: *base
    size: 1 parasang
