task: event
format: phee
source: PHEE, Sun et al. 2022
licence: MIT
entities: {Adverse_event: adverse event, Potential_therapeutic_event: therapeutic event}
relations:
  Subject: subject
  Subject.Age: age
  Subject.Disorder: preexisting disorder
  Subject.Gender: gender
  Subject.Population: number of patients
  Subject.Race: race
  Treatment: treatment
  Treatment.Disorder: treated disorder
  Treatment.Dosage: dosage
  Treatment.Drug: drug
  Treatment.Duration: duration
  Treatment.Freq: frequency
  Treatment.Route: route
  Treatment.Time_elapsed: time elapsed
  Combination.Drug: combined drug
  Effect: effect
  Negated: negation
  Severity: severity
  Speculated: speculation
splits:
  train:
    - path: event/phee/train.json
      url: https://raw.githubusercontent.com/ZhaoyueSun/PHEE/41489b08675d0b63a1eb7cd4f2d1946952833eb1/data/json/train.json
      sha256: a2d6cbdae3d95cb3a7e13439164c002041061f6f9823608af483c82d17a31f2b
  dev:
    - path: event/phee/dev.json
      url: https://raw.githubusercontent.com/ZhaoyueSun/PHEE/41489b08675d0b63a1eb7cd4f2d1946952833eb1/data/json/dev.json
      sha256: e1e24c0dfbe6f624e590a26d294f3082d0142ffc28b9da56761f1dd45e96aa53
  test:
    - path: event/phee/test.json
      url: https://raw.githubusercontent.com/ZhaoyueSun/PHEE/41489b08675d0b63a1eb7cd4f2d1946952833eb1/data/json/test.json
      sha256: ca7e24a88f62e8201583e14f206cd4df5c543acc627abd195bea4df8acd9afdf
