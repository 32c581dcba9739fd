# Each file marks only some of the types. Those of fewnerd-unseen are left out here.
task: ner
format: conll
source: Few-NERD, Ding et al. 2021, as re-tagged in antonioloison/structshot
licence: CC BY-SA 4.0
annotated: labels of each file
entities:
  art_broadcastprogram: [television show, broadcast program, tv series, radio or tv program]
  art_film: [film, movie, motion picture]
  art_music: [musical work, song or album, piece of music]
  art_other: [artwork, work of art]
  art_writtenart: [written work, book, publication, literary work]
  building_airport: [airport, airfield]
  building_hotel: [hotel, inn or resort]
  building_restaurant: [restaurant, eatery]
  building_sportsfacility: [sports facility, stadium, arena]
  building_theater: [theater, theatre, performance venue]
  event_attack/battle/war/militaryconflict: [military conflict, war, battle, armed conflict]
  event_election: [election, vote]
  event_protest: [protest, uprising, demonstration]
  event_sportsevent: [sports event, tournament, championship, sports competition]
  location_GPE: [city or country, geopolitical entity, "country, state or city", territory]
  location_bodiesofwater: [body of water, river or lake, waterway]
  location_mountain: [mountain, peak or range]
  location_road/railway/highway/transit: [road or railway, transport route, highway, transit line]
  organization_company: [company, corporation, business, firm]
  organization_education: [educational institution, school, university, college]
  organization_government/governmentagency: [government agency, government body, public authority]
  organization_media/newspaper: [media outlet, newspaper, news organization, magazine]
  organization_other: [association, society or group, other organization]
  organization_politicalparty: [political party, party]
  organization_sportsteam: [sports team, team, sports club]
  other_astronomything: [celestial body, star or planet, space object]
  other_award: [award, prize, honour]
  other_biologything: [biomolecule, gene or protein, biological entity, molecule]
  other_disease: [disease, illness, medical condition]
  other_language: [language, spoken language]
  other_livingthing: [living thing, species, organism, animal or plant]
  other_medical: [medical term, medicine, treatment]
  person_actor: [actor, actress, film star]
  person_artist/author: [artist or author, artist, writer or musician, creator]
  person_athlete: [athlete, sportsperson, player]
  person_director: [director, filmmaker]
  person_politician: [politician, political figure, statesman]
  person_soldier: [soldier, military officer]
  product_airplane: [aircraft, airplane]
  product_car: [car, automobile, car model]
  product_food: [food, dish or drink]
  product_other: [device, equipment, manufactured item]
  product_software: [software, computer program, application]
broader:
  person: [actor, artist or author, athlete, director, politician, soldier]
  organization:
    [company, educational institution, government agency, media outlet, association,
     political party, sports team]
  location:
    [city or country, body of water, mountain, road or railway, airport, hotel, sports facility,
     theater]
  event: [military conflict, election, protest, sports event]
  product: [aircraft, car, device, software]
  creative work: [television show, film, musical work, artwork, written work]
splits:
  train:
    - path: pretrain/fewnerd/dev.txt
      url: https://raw.githubusercontent.com/antonioloison/structshot/e5549d081eee8bc7d452074228e038135aa86f5f/data/fewnerd/dev.txt
      sha256: 79c5e0f708ea4fd8ca70caed0504c7b49e02f82f9c2dd5ebb4a5f701f6681767
    - path: pretrain/fewnerd/test.txt
      url: https://raw.githubusercontent.com/antonioloison/structshot/e5549d081eee8bc7d452074228e038135aa86f5f/data/fewnerd/test.txt
      sha256: fa426070828fdadfb70bbd1647ed3c96931bf225760ecc2cf580428cb847f80d
    - path: pretrain/fewnerd/big_test.txt
      url: https://raw.githubusercontent.com/antonioloison/structshot/e5549d081eee8bc7d452074228e038135aa86f5f/data/fewnerd/big_test.txt
      sha256: 70611158191dd852d36d4074b020a8c9f14a0d0b9557fdd1e147a0f47a2196b2
