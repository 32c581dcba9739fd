# All lower case.
task: ner
format: conll
source: MultiCoNER 2, English, Fetahu et al. 2023
licence: CC BY 4.0
entities:
  AerospaceManufacturer: [aerospace manufacturer, aircraft maker]
  AnatomicalStructure: [anatomical structure, body part, organ]
  ArtWork: [artwork, painting or sculpture]
  Artist: [artist, performer or writer, entertainer]
  Athlete: [athlete, sportsperson]
  CarManufacturer: [car manufacturer, car maker]
  Cleric: [cleric, religious leader, priest]
  Clothing: [clothing, garment]
  Disease: [disease, illness, disorder]
  Drink: [drink, beverage]
  Facility: [facility, building, venue]
  Food: [food, dish, ingredient]
  HumanSettlement: [city or country, settlement, populated place]
  MedicalProcedure: [medical procedure, therapy]
  Medication/Vaccine: [medication, drug, pharmaceutical substance]
  MusicalGRP: [musical group, band, music ensemble]
  MusicalWork: [musical work, song or album, recording]
  ORG: [institution, agency or association]
  OtherLOC: [site, park or landmark]
  OtherPER: [other person, public figure]
  OtherPROD: [device, tool or gadget]
  Politician: [politician, head of state, political leader]
  PrivateCorp: [private company]
  PublicCorp: [company, corporation, public company]
  Scientist: [scientist, scholar, academic]
  Software: [software, program or video game]
  SportsGRP: [sports team, sports club]
  SportsManager: [sports manager, coach]
  Station: [station, railway station]
  Symptom: [symptom]
  Vehicle: [vehicle, means of transport]
  VisualWork: [film or show, movie, television series]
  WrittenWork: [written work, book or periodical, publication]
broader:
  person: [artist, athlete, cleric, other person, politician, scientist, sports manager]
  organization:
    [aerospace manufacturer, car manufacturer, musical group, institution, private company, company,
     sports team]
  location: [facility, city or country, site, station]
  creative work: [artwork, musical work, film or show, written work]
  product: [clothing, drink, food, device, vehicle, software]
splits:
  train:
    - path: pretrain/multiconer2/en-train90.conll
      url: https://raw.githubusercontent.com/OMGarad/MultiCoNER-2/5b6ae49e3abb18cb558c69f0dbe8e12757e778e4/multiconer-baseline/en-train90.conll
      sha256: 3d6daf85e8437aa2215dbeed117702ff3d702eb0df0dce84ef131cfd4eb4e1f2
    - path: pretrain/multiconer2/en-train10.conll
      url: https://raw.githubusercontent.com/OMGarad/MultiCoNER-2/5b6ae49e3abb18cb558c69f0dbe8e12757e778e4/multiconer-baseline/English/en-train10.conll
      sha256: 4021ece91564a715e7a1b8141435af9da5267ad9854d208cdf8ad54d729e85fb
  dev:
    - path: pretrain/multiconer2/en-dev.conll
      url: https://raw.githubusercontent.com/OMGarad/MultiCoNER-2/5b6ae49e3abb18cb558c69f0dbe8e12757e778e4/multiconer-baseline/English/en-dev.conll
      sha256: cef0633da09ab2ee3386576818acad0aef47e124ca7c7ec557e18de6974326df
