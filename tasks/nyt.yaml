# The publisher's dev file, a tenth the size of its train file, serves as training data.
# The triples have no offsets, so compare by the `lenient` figure.
task: jer
format: casrel
source: NYT, Riedel et al. 2010; the split of Zeng et al. 2018, with whole names
licence: not stated; the sentences are newswire that the LDC sells
relations:
  /business/company/advisors: advised by
  /business/company/founders: founded by
  /business/company/industry: industry
  /business/company/major_shareholders: major shareholder
  /business/company/place_founded: founded in
  /business/company_shareholder/major_shareholder_of: major shareholder of
  /business/person/company: works for
  /location/administrative_division/country: division of the country
  /location/country/administrative_divisions: has the division
  /location/country/capital: capital
  /location/location/contains: contains
  /location/neighborhood/neighborhood_of: neighborhood of
  /people/deceased_person/place_of_death: place of death
  /people/ethnicity/geographic_distribution: people living in
  /people/ethnicity/people: ethnic group of
  /people/person/children: child
  /people/person/ethnicity: ethnicity
  /people/person/nationality: nationality
  /people/person/place_lived: lives in
  /people/person/place_of_birth: place of birth
  /people/person/profession: profession
  /people/person/religion: religion
  /sports/sports_team/location: team based in
  /sports/sports_team_location/teams: home of the team
dev_share: 0.04
splits:
  train:
    - path: jer/nyt/dev_triples.json
      url: https://raw.githubusercontent.com/China-ChallengeHub/OneRel/cbad87432539e06510c1c894d7eee3af27e9eb10/data/NYT/dev_triples.json
      sha256: 0f565929a890e1bff6434c32fd0071d88f684c6e555ce56e4f059ddb4cf4eb82
  test:
    - path: jer/nyt/test_triples.json
      url: https://raw.githubusercontent.com/China-ChallengeHub/OneRel/cbad87432539e06510c1c894d7eee3af27e9eb10/data/NYT/test_triples.json
      sha256: 6fb82063b7f6e69cea371175a37bf57384b3faddc5de6af7fbbcc6a362651f4b
