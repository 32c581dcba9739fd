# Each question comes with a sentence that answers it.
task: probe
format: google-re
source: LAMA, Petroni et al. 2019; Google's relation extraction corpus
licence: CC BY-NC 4.0
holds_out: [facts]
relations:
  /people/person/date_of_birth: date of birth
  /people/person/place_of_birth: place of birth
  /people/deceased_person/place_of_death: place of death
splits:
  test:
    - path: probe/lama/Google_RE/date_of_birth_test.jsonl
      url: https://raw.githubusercontent.com/norakassner/BERT-kNN/f9c832b3a9851ce4e0b19592e0092df90e5a3fee/data/Google_RE/date_of_birth_test.jsonl
      sha256: 2895462d166292237516b23f45118bf00c1d97a49df406cc1f5733a21d86be5a
    - path: probe/lama/Google_RE/place_of_birth_test.jsonl
      url: https://raw.githubusercontent.com/norakassner/BERT-kNN/f9c832b3a9851ce4e0b19592e0092df90e5a3fee/data/Google_RE/place_of_birth_test.jsonl
      sha256: 7ab9cb926297b4d079a56075ec5fe957f89f06f9e21eb6959611671ef901b638
    - path: probe/lama/Google_RE/place_of_death_test.jsonl
      url: https://raw.githubusercontent.com/norakassner/BERT-kNN/f9c832b3a9851ce4e0b19592e0092df90e5a3fee/data/Google_RE/place_of_death_test.jsonl
      sha256: e4959868c63667f134b051ea7a9b0bcc2f0880721ca0f052a8cde66fd2410f88
