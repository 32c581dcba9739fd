# One relation a sentence. The implied types are model-labelled, from each relation's meaning.
task: jer
format: opennre
source: Wiki80, Han et al. 2019, from FewRel, Han et al. 2018; synonyms from Wikidata (CC0)
licence: MIT
constraints:
  said to be the same as: {symmetric: true}
  sibling: {symmetric: true}
  spouse: {symmetric: true}
implied_types:
  after a work by: [creative work, author]
  applies to jurisdiction: [null, territory]
  architect: [building, architect]
  characters: [creative work, fictional character]
  child: [person, person]
  competition class: [null, competition class]
  composer: [creative work, composer]
  constellation: [celestial body, constellation]
  contains administrative territorial entity: [territory, administrative region]
  country: [null, country]
  country of citizenship: [person, country]
  country of origin: [null, country]
  crosses: [bridge, river]
  developer: [software, company]
  director: [film, film director]
  distributor: [film, company]
  father: [person, person]
  field of work: [null, field of study]
  genre: [null, genre]
  head of government: [territory, politician]
  headquarters location: [organization, city]
  heritage designation: [historic site, heritage register]
  instance of: [null, category]
  instrument: [musician, instrument]
  language of work or name: [null, language]
  licensed to broadcast to: [radio station, city]
  located in or next to body of water: [location, body of water]
  located in the administrative territorial entity: [location, administrative region]
  located on terrain feature: [location, landform]
  location: [null, location]
  location of formation: [organization, city]
  main subject: [creative work, topic]
  manufacturer: [product, manufacturer]
  member of: [null, organization]
  member of political party: [politician, political party]
  military branch: [null, armed force]
  military rank: [military officer, military rank]
  mother: [person, person]
  mountain range: [mountain, mountain range]
  mouth of the watercourse: [river, body of water]
  movement: [null, artistic movement]
  nominated for: [null, award]
  notable work: [person, creative work]
  occupant: [venue, organization]
  occupation: [person, occupation]
  operating system: [software, operating system]
  operator: [null, organization]
  original language of film or TV show: [film, language]
  original network: [television show, television network]
  owned by: [null, owner]
  participant: [event, participant]
  participant of: [person, event]
  participating team: [sports event, sports team]
  performer: [musical work, performer]
  place served by transport hub: [airport, city]
  platform: [video game, computing platform]
  position held: [person, job title]
  position played on team / speciality: [athlete, playing position]
  publisher: [creative work, publisher]
  record label: [null, record label]
  religion: [null, religion]
  residence: [person, location]
  screenwriter: [film, screenwriter]
  sibling: [person, person]
  sport: [null, sport]
  sports season of league or competition: [sports season, null]
  spouse: [person, person]
  subsidiary: [organization, organization]
  successful candidate: [election, politician]
  taxon rank: [taxon, taxonomic rank]
  tributary: [river, river]
  voice type: [singer, voice type]
  winner: [competition, winner]
  work location: [person, city]
broader:
  person:
    [author, architect, athlete, composer, film director, military officer, musician, politician,
     screenwriter, singer]
  organization:
    [armed force, company, manufacturer, political party, publisher, radio station, record label,
     sports team, television network]
  location:
    [administrative region, airport, body of water, bridge, building, city, country, historic site,
     landform, mountain, mountain range, river, territory, venue]
  creative work: [film, musical work, television show, video game]
  event: [competition, election, sports event, sports season]
property_names:
  path: pretrain/wikidata_properties/wikidata-properties.csv
  url: https://raw.githubusercontent.com/hadyelsahar/RE-NLG-Dataset/460d52d50e5dc302cdd879f1435bda45a4946202/datasets/wikidata/wikidata-properties.csv
  sha256: dd6b22a00d6dbb1f71417f512a7392224c222f80833b703098f9e1b4752ba552
splits:
  train:
    - path: pretrain/wiki80/dev.txt
      url: https://raw.githubusercontent.com/thunlp/RE-Context-or-Names/ae75ef183d0775c4c91ea8656b7cb1ea79fc4bb9/finetune/supervisedRE/data/wiki80/dev.txt
      sha256: f27fccbaa96f9c4f25fde1cd2e414bdc14e4fce872462e049a0d23a4d3541804
    - path: pretrain/wiki80/train_0.1.txt
      url: https://raw.githubusercontent.com/thunlp/RE-Context-or-Names/ae75ef183d0775c4c91ea8656b7cb1ea79fc4bb9/finetune/supervisedRE/data/wiki80/train_0.1.txt
      sha256: 3cd866c89112915adeef7144eed079545a4fef6a4de74edcb8d2a3a69ab3bb95
