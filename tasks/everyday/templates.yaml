# Templates for statements, denials and mere mentions. docs/corpora.md describes the notation.
# Names are combined at random, so what the sentences say of real places is seldom true.
documents: 100000

names:
  person: |
    14* {first} {last}
    3* {last}
    2* {first}
    2* {first} {letter}. {last}
    {first} {first} {last}
    {first} [van /de /al-/von ]{last}
    {first} {last} [Jr./II]
  company: |
    4* {brand} {trade}
    3* {brand}
    2* {last} {trade}
    3* {brand} {trade} [Inc./Corp./Co./Ltd/Group/AG/PLC]
    {last} & {last}
    {acronym}
    [United/General/First/Pacific/Northern/National/Royal/Eastern] {trade}
    2* Siemens | Nokia | Boeing | Toyota | Nestlé | Google | Pfizer | Shell | Samsung | IBM | Sony
  university: |
    2* University of {town} | 2* {town} University | {last} College | {town} Institute of Technology
    {last} School of [Medicine/Law/Art/Economics] | {town} State University | Yale | Oxford | MIT
  government-agency: |
    {field} [Department/Ministry/Agency/Commission/Administration/Authority/Service]
    [Department/Ministry/Bureau/Office] of {field}
    [National/Federal/State/Central] {field} [Board/Council/Agency/Bureau]
    {acronym} | Senate | Navy | Supreme Court | Parliament | Coast Guard
  association: |
    [National/International/World/European] {field} [Association/Society/Federation/Institute]
    {last} [Foundation/Institute/Trust/Center] | Council for {field} | Union of {trade} Workers
    {acronym} | Red Cross | United Nations | Greenpeace
  political-party: |
    [Labour/Liberal/Socialist/Conservative/Democratic/Republican/People's/Workers'/Farmers'] Party
    [National/Popular/United/Progressive] [Front/Movement/Congress/Rally]
  sports-team: |
    {town} [United/City/Rovers/Athletic/Tigers/Hawks/Giants/Wolves/Kings] | FC {town} | Ajax | Lakers
  news-outlet: |
    {town} [Times/Post/Herald/Tribune/Courier/Gazette] | Radio {town} | Channel {digit} | Reuters | BBC
  band: |
    {adjective} {thing}s | {thing} {thing} | {last} [Quartet/Brothers] | Radiohead | Queen | ABBA
  city: "{town}"
  region: |
    Texas | Ohio | California | Florida | Georgia | Alaska | Iowa | Vermont | Nevada | New Mexico
    North Carolina | Pennsylvania | Michigan | Virginia | Kansas | Calif. | Fla. | Mass. | N.Y.
    Ontario | Alberta | Bavaria | Saxony | Tuscany | Sicily | Catalonia | Normandy | Yorkshire | Kent
    Wales | Queensland | Kerala | Punjab | Sichuan | Hokkaido | Siberia | Patagonia | Oaxaca | Bahia
    5* {last} County | 3* {town} [Province/District]
  country: |
    France | Germany | Italy | Spain | Portugal | Poland | Sweden | Finland | Denmark | Ireland
    England | Britain | Austria | Hungary | Greece | Turkey | Russia | Ukraine | Romania | Serbia
    Egypt | Morocco | Nigeria | Ghana | Kenya | Ethiopia | South Africa | Senegal | Israel | Iran
    Iraq | Jordan | India | Pakistan | China | Japan | South Korea | Vietnam | Thailand | Indonesia
    Australia | New Zealand | Canada | Mexico | Cuba | Brazil | Argentina | Chile | Colombia | U.S.
    Switzerland | Belgium | Armenia | Nepal | Iceland | Bolivia | Saudi Arabia | Sri Lanka | UK
  nationality: |
    French | German | Italian | Spanish | Polish | Swedish | Irish | British | Greek | Turkish | Dutch
    Russian | Egyptian | Nigerian | Kenyan | Israeli | Indian | Chinese | Japanese | Korean | Swiss
    Australian | Canadian | Mexican | Brazilian | Chilean | American | Armenian | Czech | Hungarian
  river: |
    Danube | Rhine | Nile | Ganges | Thames | Volga | Mekong | Loire | 5* {last} River | River {last}
  building: |
    {last} [Hall/Tower/Stadium/Museum/Library/Hotel/Bridge/Castle] | {town} [Cathedral/Airport/Station]
  date: |
    3* {year} | {month} {year}
  time-of-day: "{digit}:[00/15/30/45] [am/pm/a.m./p.m.] | {digit} [am/pm] | 1{digit}:[00/30] | noon"
  amount-of-money: |
    3* [$/€/£]{digit}[/0/5/.2/.5/00] [million/billion] | [$/€/£]{digit}{digit}[/0/,000/.99]
    {digit}0[/0/,000] [dollars/euros/pounds/yen]
  percentage: "{digit}[/0/5/.5][%/ percent/ per cent]"
  number: "{digit}{digit},{digit}00 | {digit},{digit}{digit}0 | {digit}{digit}0 | {digit}.{digit} million"
  age: "[2/3/4/5/6/7/8]{digit}"
  email-address: "[info/sales/j.smith/anna/help/m_lee/office]@[example/mail.example].[com/org/net]"
  phone-number: "555-01{digit}{digit} | +{digit}{digit} {digit}0 555 01{digit}{digit} | (20{digit}) 555-01{digit}{digit}"
  street-address: "{digit}[/1/4/20] {last} [Street/Road/Avenue/Lane/St/Drive]"
  job-title: |
    engineer | lawyer | nurse | teacher | journalist | economist | analyst | accountant | architect
    physicist | biologist | historian | designer | pilot | mechanic | surgeon | researcher | clerk
    consultant | manager | programmer | editor | photographer | driver | banker | chef | officer
    technician | inspector | sales manager | senior adviser | vice president | finance director
  book: "3* {title} | Middlemarch | Dune | Beloved"
  film: "3* {title} | Vertigo | Alien | Casablanca"
  album: "3* {title} | Thriller | Rumours"
  award: |
    2* {last} [Prize/Medal/Award] | Nobel Prize in [Physics/Chemistry/Literature] | Pulitzer Prize
    Golden {thing} | Academy Award | Order of Merit
  event: |
    {town} [Marathon/Film Festival/Open/Biennale/Summit/Book Fair] | World {field} [Forum/Congress]
    [Summer/Winter] Olympics | World Cup | Battle of {town}
  product: |
    2* {brand} [X/Pro/Max/One/Mini/{digit}/{digit}00] | {thing}[Pad/Book/Phone/Cam] | Model {letter}
    iPhone | PlayStation | Kindle | Walkman | Corolla | Photoshop
  drug: |
    aspirin | ibuprofen | metformin | insulin | warfarin | penicillin | amoxicillin | prednisone
    lithium | morphine | paracetamol | omeprazole | sertraline | atorvastatin | methotrexate
    lisinopril | diazepam | cisplatin | heparin | Tylenol | Prozac | Ventolin | vitamin D | codeine
  disease: |
    diabetes | asthma | malaria | pneumonia | arthritis | breast cancer | tuberculosis | epilepsy
    hypertension | influenza | hepatitis B | depression | anaemia | measles | heart failure | eczema
    Parkinson's disease | leukemia | COVID-19 | multiple sclerosis | bronchitis | kidney disease
  symptom: |
    nausea | fever | dizziness | headaches | chest pain | fatigue | vomiting | shortness of breath
    insomnia | itching | blurred vision | swelling | drowsiness | coughing | weight loss | cramps
    joint pain | numbness | diarrhoea | palpitations | chills | loss of appetite | dry mouth
  dish: |
    lasagna | paella | sushi | pad thai | goulash | ramen | falafel | moussaka | risotto | biryani
    onion soup | apple pie | fish tacos | dumplings | pancakes | fried rice | tiramisu | pizza | pho
  ingredient: |
    garlic | butter | olive oil | flour | saffron | ginger | basil | soy sauce | cream | cumin
    lentils | black pepper | vinegar | honey | mushrooms | coconut milk | parmesan | cinnamon
  animal: |
    otter | red fox | elephant | penguin | salmon | wolf | giraffe | barn owl | dolphin | beetle
    tortoise | camel | sparrow | cobra | polar bear | rabbit | octopus | goat | leopard | frog
  plant: |
    oak | fern | bamboo | tulip | cactus | ivy | birch | orchid | moss | sunflower | willow | clover
  sport: |
    tennis | football | cricket | rugby | golf | ice hockey | swimming | judo | basketball | rowing
  language: |
    Swahili | Mandarin | Arabic | Hindi | Portuguese | Latin | Hebrew | Urdu | Tamil | Welsh | Farsi
  colour: "red | navy blue | green | beige | purple | black | turquoise | crimson | grey | pale yellow"
  material: "leather | steel | wool | concrete | marble | cotton | plywood | glass | nylon | bronze"
  vehicle: "bicycle | tractor | minivan | scooter | tram | pickup truck | helicopter | taxi | bus"
  clothing: "raincoat | scarf | T-shirt | cardigan | kimono | hat | denim jacket | skirt | tuxedo"
  furniture: "sofa | bookcase | desk | armchair | wardrobe | stool | dining table | bunk bed"
  tool: "hammer | wrench | chisel | drill | screwdriver | shovel | hacksaw | soldering iron"
  body-part: "knee | shoulder | liver | left ankle | spine | wrist | lung | jaw | lower back | elbow"
  skill: |
    project management | bookkeeping | welding | data analysis | public speaking | copywriting
    first aid | negotiation | carpentry | graphic design | customer service | translation
  crime: "fraud | burglary | arson | bribery | tax evasion | smuggling | perjury | armed robbery"
  emotion: "anger | joy | grief | envy | relief | shame | fear | pride | boredom | gratitude"
  religion: "Buddhism | Islam | Catholicism | Judaism | Hinduism | Sikhism | Lutheranism"
  genre: "jazz | science fiction | horror | folk | comedy | hip hop | romance | reggae | fantasy"
  duration: "[two/three/five/ten/{digit}/{digit}0] [minutes/hours/days/weeks/months/years]"
  measurement: "{digit}[/0/5/.5/00] [kg/km/mg/ml/metres/miles/litres/feet/tonnes/GB]"

rules:
  first: |
    James | Mary | Robert | Linda | Michael | Susan | David | Karen | William | Nancy | Richard | Helen
    Thomas | Laura | Charles | Emma | Daniel | Alice | Paul | Julia | George | Anna | Edward | Grace
    Frank | Diane | Peter | Carol | Harold | Joyce | Larry | Megan | Bill | Kate | Joe | Beth | Sam
    Ahmed | Fatima | Ali | Leila | Hassan | Aisha | Wei | Ling | Jun | Yuki | Kenji | Min-jun | Thanh
    Raj | Anita | Vikram | Deepa | Carlos | María | José | Lucia | Diego | Sofia | João | Pedro | Elena
    Pierre | Camille | Jean | Amélie | Hans | Ursula | Klaus | Ingrid | Sven | Astrid | Marco | Giulia
    Ivan | Olga | Dmitri | Natalia | Pavel | Zofia | Kwame | Ngozi | Tendai | Abebe | Mehmet | Elif
    Noah | Chloe | Liam | Zoe | Oscar | Ruby | Arthur | Edith | Victor | Irene | Nikos | Tamar | Levan
  last: |
    Smith | Johnson | Brown | Miller | Davis | Wilson | Taylor | Clark | Lewis | Walker | Hall | Young
    King | Wright | Hill | Baker | Nelson | Carter | Mitchell | Turner | Parker | Collins | Stewart
    Morris | Cook | Morgan | Cooper | Bailey | Howard | Ward | Brooks | Bennett | Hughes | Foster
    Sanders | Jenkins | Perry | Russell | Hayes | Graham | Wallace | Gibson | Ellis | Harper | Lowell
    O'Brien | McCarthy | MacLeod | Fitzgerald | Garcia | Martinez | Lopez | Herrera | Silva | Costa
    Müller | Schmidt | Fischer | Becker | Hoffmann | Dubois | Laurent | Girard | Rossi | Bianchi
    Ivanov | Petrova | Kowalski | Novak | Horvat | Nagy | Popescu | Larsen | Jansen | Virtanen
    Chen | Zhang | Liu | Kim | Park | Tanaka | Sato | Nguyen | Singh | Patel | Gupta | Khan | Rahman
    Mansour | Aziz | Yilmaz | Cohen | Levi | Mensah | Adeyemi | Kamau | Ndlovu | Beridze | Papadakis
    Whitaker | Ashworth | Pemberton | Kendrick | Sutter | Lindgren | Castillo | Dvorak | Eastman
  town: |
    London | Paris | Berlin | Madrid | Rome | Vienna | Prague | Warsaw | Oslo | Stockholm | Helsinki
    Athens | Istanbul | Moscow | Kyiv | Cairo | Lagos | Nairobi | Accra | Cape Town | Tehran | Beirut
    Mumbai | Delhi | Karachi | Dhaka | Beijing | Shanghai | Tokyo | Seoul | Hanoi | Jakarta | Manila
    Sydney | Auckland | Toronto | Montreal | Havana | Lima | Bogotá | Santiago | São Paulo | Chicago
    New York | Boston | Seattle | Houston | Atlanta | Detroit | Miami | Los Angeles | San Diego | Omaha
    Washington | St. Louis | Portland | Memphis | Phoenix | Glasgow | Bristol | Munich | Hamburg | Milan
    Seville | Toulouse | Rotterdam | Kraków | Yerevan | Riga | Pune | Kyoto | Perth | Recife | Tunis
    20* {last}[ville/ton/field/burg/ford/ Springs/ Falls]
    5* [Port/Fort/New/Mount/San/East] {last}
  brand: |
    6* [Nova/Zen/Opti/Tera/Vita/Aero/Luma/Geo/Inter/Medi/Syn/Uni/Alt/Cor][tek/via/lex/gen/com/ra/dyne/tis]
    Apex | Summit | Horizon | Atlas | Orion | Redwood | Bluebird | Sterling | Crown | Meridian | Acme
  trade: |
    Bank | Motors | Airlines | Electric | Foods | Steel | Oil | Software | Insurance | Pharmaceuticals
    Industries | Systems | Energy | Media | Telecom | Logistics | Capital | Robotics | Mining | Studios
  field: |
    Health | Defense | Energy | Transport | Education | Agriculture | Justice | Trade | Housing | Labor
    Weather | Space | Water | Science | Finance | Wildlife | Aviation | Tourism | Public Safety
  adjective: "Silent | Broken | Golden | Last | Hidden | Burning | Distant | Little | Electric | Wild | Cold"
  thing: "River | Mirror | Garden | Crow | Star | Lantern | Shadow | Harvest | Engine | Stone | Tide | Door"
  title: |
    2* The {adjective} {thing} | {adjective} {thing}s | A {thing} for {first} | {thing} of the {thing}s
    [Under/Beyond/After/Into] the {thing} | {thing} and {thing} | {thing}fall
  calling: |
    painter | novelist | poet | singer | actor | composer | sculptor | politician | footballer
    artist | mathematician | philosopher | businessman | activist | diplomat | filmmaker | dancer
    astronomer | explorer | pianist | playwright | boxer | cyclist | scientist | writer | farmer
  letter: "A | B | C | D | E | F | G | H | J | K | L | M | N | P | R | S | T | W"
  acronym: "2* {letter}{letter}{letter} | {letter}{letter}[A/I/O]{letter}"
  digit: "1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9"
  day: "{digit} | [1/2]{digit}"
  year: "3* 19{digit}{digit} | 2* 20[0/1/2]{digit} | 18{digit}{digit}"
  full-date: |
    3* {month} {day}, {year} | 3* {day} {month} {year} | {month} {day} | {year}-0{digit}-1{digit}
    [Monday/Tuesday/Wednesday/Thursday/Friday/Saturday/Sunday]
  month: |
    January | February | March | April | May | June | July | August | September | October | November
    December

  # Verbs, which now and then deny the statement, and their forms inside the frames further down.
  present: |
    34* $2 | 3* [now/still/also/currently/indeed/happily] $2 | [does/does in fact/used to/continues to] $1
    2* [has/has long/has always] $5
    3* [does not/doesn't/does not actually/certainly doesn't/did not/does not yet] $1 => not
    [no longer/never/supposedly] $2 => not
    [has never/has not/hasn't/has not once/had never] $5 => not
    2* [might/could/would/may soon/cannot/may one day/would gladly/won't/should/may or may not] $1 => not
  past: |
    34* $3 | 4* [later/then/also/first/eventually/recently/finally/really/soon] $3
    3* [has/had/has just/had already/has now] $5 | [did/did indeed] $1
    3* [did not/didn't/did not really/certainly did not/did not, after all,] $1 => not
    2* [never/almost/nearly/never actually/never once/supposedly] $3 => not
    2* [has not/hasn't/had not/has never/has not yet/would have/might have/could have/should have/cannot have] $5 => not
    2* [might/could/would never/may/will not/could not/may yet/won't/should/will probably] $1 => not
  is: |
    24* is | 4* was | 2* [is now/is still/has been/remains/is also/is indeed/has long been]
    3* [is not/isn't/was not/wasn't/was never/has never been/is no longer/is by no means/is not and never was] => not
    2* [might be/could be/would be/may become/may be/cannot be/will never be/could soon be/would have been] => not
  was: |
    28* was | 2* [was reportedly/had been/was in fact/was indeed/was actually]
    3* [was not/wasn't/was never/was not actually/was definitely not/had not been/was almost] => not
    2* [might have been/would have been/could not have been/may have been/was supposedly/could have been] => not
  present@plain: $1
  present@ing: $4
  present@done: $5
  past@plain: $1
  past@ing: $4
  past@done: $5
  is@plain: be
  is@ing: being
  is@done: been
  was@plain: be
  was@ing: being
  was@done: been
  # What is said of doing something, which the rule $1 writes. Alike in shape, these two differ in
  # whether it was done.
  unreal: |
    4* [wants/hopes/would like/intends/plans/wishes/aims/expects/longs/means/needs/is keen/is eager] to {~$1@plain}
    4* [wanted/hoped/planned/tried/attempted/offered/sought/promised/threatened/applied/asked/vowed/proposed/pretended] to {~$1@plain}
    3* [is expected/is likely/is unlikely/is set/is due/is about/is tipped/is rumoured/is preparing/is looking/is hoping/is trying/is negotiating/was supposed/was going/is free] to {~$1@plain}
    2* [was asked/was urged/was invited/was advised/was told/was tempted/is under pressure/has been encouraged] to {~$1@plain}
    4* [failed/refused/declined/has yet/was unable/never managed/did not get/was not allowed/decided not/chose not/tried in vain/has no wish/was forbidden/was too late] to {~$1@plain}
    2* [dropped plans/missed the chance/turned down an offer/lost a bid/has no plans/abandoned an attempt/made a bid/is seeking permission/was denied permission/would need approval] to {~$1@plain}
    3* [is considering/dreams of/is thinking about/talked of/is weighing/imagined/is interested in/has a chance of/joked about/is looking into/toyed with/is exploring/risks] {~$1@ing}
    4* [denies/denied/ruled out/decided against/avoided/gave up on/has no intention of/came close to/backed out of/was barred from/was prevented from/was talked out of/was wrongly accused of/never came near] {~$1@ing}
    2* [denies/denied ever/is falsely credited with/has no memory of/was cleared of/lied about/dreamt of] having {~$1@done}
    2* [is not known/is wrongly said/was mistakenly reported/is rumoured/pretends/is unlikely/falsely claimed/would love/does not seem] to have {~$1@done}
    [was not/is not/may be/would be] the [one/first] to {~$1@plain}
  real: |
    4* [managed/went on/was the first/was able/was glad/was lucky enough/came/got/happened/was proud/was forced] to {$1@plain}
    [took the chance/fulfilled a promise/kept a pledge/accepted an offer/completed a plan/realised a dream] to {$1@plain}
    4* [ended up/succeeded in/admitted/confirmed/remembers/regrets/is known for/is proud of/made news by/was praised for/does not regret/never regretted/celebrated] {$1@ing}
    2* [admits/recalls/is credited with/is famous for/does not deny/makes no secret of] having {$1@done}
    2* [is known/is recorded/turned out/was found/is confirmed/was shown/is proud] to have {$1@done}
    [not only/did not hesitate and/said nothing but/was not rich but] {$1}
  nothing: "[/]"
  dated: "3* in {date} | 2* on {date full-date}"
  when: "7* {nothing} | 2* {dated} | [last year/last week/this month/years ago/in the spring/yesterday]"
  said: "3* said | told reporters | announced | confirmed | added | wrote | warned | explained | testified"

  # Noun phrases. In capitals, so that what they state holds even in a sentence that is denied.
  org: |
    6* {company} | 2* the {government-agency} | 2* the {association} | {university} | {news-outlet}
  bare-org: "5* {company} | 2* {government-agency} | {association} | {university} | {news-outlet}"
  place: "5* {city} | 2* {country} | {region}"
  boss: |
    {job-title chief executive} | {job-title CEO} | {job-title president} | {job-title chairman}
    {job-title director} | {job-title head} | {job-title managing director} | {job-title chairwoman}
  speaker: "{job-title spokesman} | {job-title spokeswoman} | {job-title spokesperson}"
  work: "{book} | {film} | {album}"
  CITY: |
    8* {city}
    3* {s:city}, {o:region}, => s located in o
    3* {s:city}, {o:country}, => s located in o
    {s:city} in [northern/southern/central/eastern/western] {o:country} => s located in o
    {s:city}, a [small town/port/village/suburb/city/resort] in {o:region}, => s located in o
    {s:city}, {r:region}, {o:country}, => s located in r; r located in o; s located in o
    the {o:region} [town/city] of {s:city} => s located in o
    {s:city}, the capital of {o:country}, => s capital of o
    {o:country}'s capital, {s:city}, => s capital of o
    {s:city}, [near/just outside/not far from] {o:city}, => s near o
  PLACE: "5* {CITY} | 2* {country} | {region}"
  ORG: |
    14* {org}
    2* {c:city}-based {s:company} => s based in c
    {s:company}, [based/headquartered] in {c:CITY}, => s based in c
    2* {s:company} of {c:CITY} => s based in c
    2* the {s:association} in {c:CITY} => s based in c
    {s:university} in {c:CITY} => s based in c
    {c:country}'s {s:bare-org} => s based in c
    {s:company}, a {c:city} [firm/company/consultancy/manufacturer/start-up], => s based in c
    {s:company}, a [unit/subsidiary/division] of {o:company}, => s subsidiary of o
    {o:company} [subsidiary/unit] {s:company} => s subsidiary of o
    {s:company}, [founded/set up/established] by {p:PEOPLE} in {d:date}, => p founded s; s inception d
    {s:company}, [the maker of/which makes] the {o:product}, => s makes o
    {s:company}, which {org-did},
  PERSON: |
    22* {person}
    2* [Mr./Ms./Dr./Mrs./Prof./Sen./Gen.] {person}
    3* {s:person}, a {j:job-title} [at/with/for] {o:ORG}, => s works for o; s occupation j
    2* {o:bare-org} {j:job-title} {s:person} => s works for o; s occupation j
    2* {s:person} of {o:ORG} => s works for o
    {o:company}'s {s:person} => s works for o
    2* {s:person}, [the /]{j:boss} of {o:ORG}, => s leads o; s position j
    2* {o:bare-org} {j:boss} {s:person} => s leads o; s position j
    {o:bare-org} {j:speaker} {s:person} => s speaks for o; s position j
    {s:person}, a {j:speaker} for {o:ORG}, => s speaks for o; s position j
    {s:person}, [the founder/a co-founder] of {o:company}, => s founded o
    {o:company} [founder/co-founder] {s:person} => s founded o
    {s:person}, {a:age}, of {c:CITY} => s lives in c; s age a
    {s:person} of {c:CITY} => s lives in c
    {s:person}, a [resident of/longtime resident of] {c:CITY}, => s lives in c
    {c:city} resident {s:person} => s lives in c
    {s:person}, a {j:job-title} from {c:PLACE}, => s comes from c; s occupation j
    {s:person}, {a:age}, => s age a
    {a:age}-year-old {s:person} => s age a
    {c:city}-born {s:person} => s born in c
    {s:person} (born {d:date full-date} in {c:city}) => s born in c; s date of birth d
    {s:person} ({b:date} – {d:date}) => s date of birth b; s date of death d
    2* [the /]{n:nationality} {j:job-title calling} {s:person} => s nationality n; s occupation j
    {c:country}'s {j:ruler} {s:person} => s governs c; s position j
    {j:ruler} {s:person} of {c:country} => s governs c; s position j
    {c:city} {j:job-title Mayor} {s:person} => s governs c; s position j
    {c:region} {j:job-title Governor} {s:person} => s governs c; s position j
    {s:person}, the [wife/husband/widow] of {o:person}, => s spouse o
    {o:person}'s [wife/husband], {s:person}, => s spouse o
    {s:person}, the [son/daughter/eldest child] of {o:PEOPLE}, => o parent of s
    {o:person}'s [father/mother], {s:person}, => s parent of o
    {o:person}'s [brother/sister] {s:person} => s sibling o
    {o:person}'s [neighbour/lawyer's friend/rival/guest/biographer/landlord], {s:person},
    {s:person}, [the author of/who wrote] {o:book}, => s wrote o
    {s:person}, the [killer/assassin/murderer] of {o:person}, => s killed o
    {s:person}, a [graduate/student] of {o:university}, => s educated at o
    {o:sports-team} [striker/goalkeeper/captain/forward/pitcher] {s:person} => s plays for o
    {s:person} of the {o:political-party} => s member of o
    {s:person}, a [critic/customer/opponent/fan] of {org},
    4* {s:person}, who {did},
  ruler: "{job-title President} | {job-title Prime Minister} | {job-title King} | {job-title Chancellor}"
  PEOPLE: "3* {person} | {s:person} and {t:person}"
  someone: "3* {person} | {PERSON}"
  something: "2* {org} | {ORG}"

  # What a person, s, did or does.
  did: "16* {fact} | 4* {unreal fact} | 2* {real fact} | 4* {idle} | 4* {~near-miss}"
  fact: "7* {career} | 7* {life} | 3* {family} | 2* {deed} | 4* {to-person}"
  career: |
    3* {present work} [for/at] {o:ORG} => s works for o
    {past work} as a {j:job-title} [for/at] {o:ORG} => s works for o; s occupation j
    {is} a {j:job-title} [at/with] {o:ORG} => s works for o; s occupation j
    {was} [hired/employed/recruited/taken on] by {o:ORG} {when} => s works for o
    {past join} {o:company} as a {j:job-title} => s works for o; s occupation j
    {present teach} at {o:university} => s works for o
    [{past take} a job/{past accept} a position/{present hold} a post/{past start} work/{past find} work] [at/with] {o:something} => s works for o
    [{is} an employee of/{is} on the staff of/{past join}/{present do} the accounts for/{present earn} a living at] {o:something} => s works for o
    [{past set} up/{past establish}/{past build}/{is} the founder of/{is} one of the founders of] {o:company} => s founded o
    [{present belong} to/{past become} a member of/{past enrol} in/{present sit} on the committee of/{present pay} dues to] the {o:group} => s member of o
    {past spend} {duration} on the staff of {o:ORG} => s works for o
    2* {is} [the /]{j:boss} of {o:ORG} => s leads o; s position j
    {was} [named/appointed/elected] {j:boss} of {o:ORG} {when} => s leads o; s position j
    [{present run}/{present head}/{present lead}/{present chair}] {o:ORG} => s leads o
    3* [{past found}/{past start}/{past launch}/{past co-found}/{past create}] {o:company} => s founded o
    {past found} {o:company} in {c:CITY} in {d:date} => s founded o; o inception d; o founded in c
    {present own} {o:company} => s owns o
    {past invest} {amount-of-money} in {o:company} => s invested in o
    [{past leave}/{past quit}/{past resign} from] {o:something} {when} => s left o
    2* {is} a member of the {o:group} => s member of o
    [{past join}/{past enter}] the {o:group} {when} => s member of o
    [{present sing}/{present play} bass] [in/with] {o:band} => s member of o
    [{present play}/{past sign}] for {o:sports-team} => s plays for o
    [{present coach}/{past manage}] {o:sports-team} => s coach of o
    {was} elected {j:job-title mayor} of {c:CITY} {when} => s governs c; s position j
    2* {is} a {n:nationality} {j:job-title calling} => s nationality n; s occupation j
    {is} a {n:nationality} {j:job-title calling} and {k:job-title calling} => s nationality n; s occupation j; s occupation k
  group: "2* {political-party} | {association}"
  life: |
    3* {was} born in {c:PLACE} => s born in c
    2* {was} born {d:dated} in {c:CITY} => s born in c; s date of birth d
    {was} born in {c:CITY} {d:dated} => s born in c; s date of birth d
    {was} born {d:dated} => s date of birth d
    2* [{past die}/{past drown}] in {c:PLACE} => s died in c
    2* {past die} {d:dated} in {c:CITY} => s died in c; s date of death d
    {past die} of {x:disease} {d:dated} => s date of death d; s died of x
    [{past pass} away in/{was} killed in/{past perish} in/{past die} at home in] {c:PLACE} {when} => s died in c
    [{is} a native of/{past start} life in/{was} born and raised in] {c:place} => s born in c
    [{past move} to/{past relocate} to/{is} a resident of/{present make} a home in/{is} living in] {c:PLACE} => s lives in c
    [{past go} to/{past enrol} at/{is} a student at/{is} a graduate of/{past study} law at/{past train} at] {o:university} => s educated at o
    {was} buried in {c:CITY} => s buried in c
    3* [{present live}/{past live}/{present reside}] in {c:PLACE} => s lives in c
    [{past settle} in/{past retire} to/{past emigrate} to] {c:PLACE} {when} => s lives in c
    [{present have}/{present rent}] a [house/flat/farm] in {c:CITY} => s lives in c
    [{present come}/{present hail}/{is}] from {c:PLACE} => s comes from c
    {past grow} up in {c:PLACE} => s comes from c
    {is} a citizen of {c:country} => s nationality c
    2* [{past visit}/{past tour}/{past fly} to/{past arrive} in] {c:PLACE} {when} => s visited c
    2* [{past study} at/{past graduate} from/{past attend}/{was} educated at] {o:university} => s educated at o
    {past receive} a [PhD/degree/diploma] from {o:university} {when} => s educated at o
    {present speak} [fluent /]{o:language} => s speaks o
    [{was} diagnosed with/{present suffer} from/{present have}] {o:disease} => s diagnosed with o
    [{present take}/{was} prescribed/{was} given] {o:drug} => s takes o
    {was} [charged with/accused of/convicted of] {o:crime} => s charged with o
    {past convert} to {o:religion} => s religion o
    {is} {a:age} years old => s age a
  family: |
    2* {past marry} {o:someone} {when} => s spouse o
    {is} married to {o:someone} => s spouse o
    [{past wed}/{past get} married to/{past become} the wife of/{past exchange} vows with] {o:someone} => s spouse o
    [{past give} birth to/{past father}/{past adopt}/{past raise} a son,] {o:person} {when} => s parent of o
    {is} the [wife/husband] of {o:someone} => s spouse o
    2* {is} the [father/mother] of {o:PEOPLE} => s parent of o
    2* {is} the [son/daughter] of {o:PEOPLE} => o parent of s
    {was} born to {o:PEOPLE} => o parent of s
    {present have} a [son/daughter], {o:person}, => s parent of o
    {is} the [younger /older /twin /][brother/sister] of {o:someone} => s sibling o
    {is} a [close /old /]friend of {o:someone} => s friend of o
    {is} the [uncle/cousin/niece/grandson/aunt] of {o:someone} => s relative o
    [{past study} under/{was} a pupil of] {o:someone} => o taught s
  deed: |
    2* [{past write}/{past publish}/{is} the author of] [the novel /]{o:book} => s wrote o
    {past write} {o:book} ({d:date}) => s wrote o; o published in d
    2* {past direct} [the film /]{o:film} => s directed o
    [{past star}/{past appear}/{past act}] in {o:film} => s acted in o
    [{past record}/{past release}] the album {o:album} {d:dated} => s recorded o; o published in d
    2* [{past win}/{past receive}/{was} awarded] the {o:award} {when} => s won o
    {was} [nominated/shortlisted] for the {o:award} => s nominated for o
    [{past invent}/{past develop}] the {o:product} => s invented o
    {past design} {o:building} => s designed o
    [{past compete} in/{past take} part in/{past attend}] the {o:event} => s took part in o
    [{past buy}/{past order}] a {o:product} for {m:amount-of-money} => s bought o; o price m
    {present play} {o:sport} => s sport o
    {is} skilled in {o:skill} and {p:skill} => s skilled in o; s skilled in p
  to-person: |
    3* {act kill,killed}
    {act murder,killed} | {act assassinate,killed}
    {act execute,killed} | {act wound,injured}
    {act injure,injured} | {act attack,attacked}
    {act arrest,arrested} | {act detain,arrested}
    {act sue,sued} | {act hire,hired} | {act fire,fired}
    {act dismiss,fired} | {act defeat,defeated}
    {act beat,defeated} | {act succeed,succeeded}
    {act replace,succeeded} | {act praise,praised}
    {act criticize,criticized} | {act denounce,criticized}
    {act teach,taught} | {act mentor,taught}
    {act rescue,rescued} | {act kidnap,kidnapped}
    {act interview,interviewed} | {act appoint,appointed}
    {act endorse,supports} | {act back,supports}
    {act pay,paid} | {act influence,influenced}
    {act inspire,influenced} | {act represent,represents}
    {act advise,advises} | {act invite,invited}
    {act rob,robbed} | {act portray,portrayed}
    2* {past meet} [with /]{o:someone} [in {city}/{when}] => s met o
    {past collaborate} with {o:someone} => s partner of o
    {past divorce} {o:someone} {when} => s divorced o
    {was} convicted of [killing/murdering] {o:someone} => s killed o
  # A verb and its relation.
  act: |
    3* {past $1} {o:someone} [{when}/{when}/in {city}] => s $2 o
    2* {was} {past@done $1} by {o:someone} [{when}/{when}/in {city}] => o $2 s
  # What only comes close to its facts. They are listed so that their labels are offered.
  near-miss: |
    3* [argued with/danced with/shared a taxi with/had lunch with/photographed/looks like/is older than/sat next to/sang for/is engaged to/is dating/proposed to/lives next door to/went to school with/was mistaken for/babysits for/shook hands with] {o:someone} => s spouse o; s parent of o
    3* [has an account with/ordered a part from/walked past/wrote a book about/protested against/got a letter from/is a customer of/gave a talk at/owes money to/is a fan of/toured the offices of/reports on/shops at/borrowed from/is insured by/lives opposite/uses software from] {o:something} => s works for o; s founded o
    2* [turned down/was refused/applied for/is hoping for/is a candidate for/missed out on/was offered/dreams of/was passed over for/is being considered for] a [job/post/position/place/career] [at/with] {o:org} => s works for o
    [applied to/has an interview with/was rejected by/sent a CV to/was turned away by] {o:org} => s works for o
    2* [applied to/was rejected by/is on the waiting list of/was refused a place at/once lectured about/drove past/gave money to/attended a concert at/has a niece at/spoke at a dinner at] {o:university} => s educated at o; s works for o
    2* [was refused entry to/was denied membership of/criticised/voted against/interviewed members of/is sympathetic to/applied for membership of/wrote a history of/heckled a leader of] the {o:group} => s member of o
    4* [drew/has friends in/phoned someone in/sells goods to/wrote a song about/has never seen/is curious about/booked a ticket to/supports a charity in/follows the news from/missed a flight to/has a cousin in/bought a postcard of/is popular in/stopped for lunch in/has a statue in/longs for a home in/spent a weekend in/fell ill in/gave a speech in] {o:place} => s lives in o; s born in o; s died in o
  idle: |
    3* {said} {when} that {filler}
    [spoke/sat/stood/waited/appeared/was seen] [beside/after/before/opposite/near] {someone}
    [mentioned/thanked/phoned/quoted/greeted/asked about/listened to/wrote to/ignored] {someone}
    [mentioned/complained to/wrote about/asked about/commented on/read a report by/called] {something}
    [talked about/wrote about/read about/asked about/has a map of/sent a parcel to/likes] {place}
    [read/reviewed/quoted from/disliked/borrowed] {book}
    [watched/reviewed/talked about/missed] [{film}/the {event}]
    [presented/joked about] the {award}
    [declined to comment/was not available/smiled/arrived late/gave no details/agreed/shrugged]
    [paid/lost/raised/owes] {amount-of-money} {when}
    [left/called/woke up] at {time-of-day}
    [waited/was away/travelled] for {duration}
    can be reached at [{o:email-address}/{o:phone-number}] => s contact o

  # What an organization, s, did or does.
  org-did: "14* {org-fact} | 4* {unreal org-fact} | 2* {real org-fact} | 3* {org-idle} | 4* {~org-near-miss}"
  org-fact: |
    [{past move} its headquarters to/{is} run from/{present keep} its head office in/{past relocate} to] {c:place} => s based in c
    [{past absorb}/{past buy} out/{past complete} its purchase of/{past take} control of/{past snap} up] {o:company} => s acquired o
    4* {is} [based/headquartered/located] in {c:PLACE} => s based in c
    {present have} its [headquarters/main office/seat] in {c:CITY} => s based in c
    {is} a {nationality} [company/firm/retailer/charity] [based /headquartered /]in {c:CITY} => s based in c
    {is} at {a:street-address}, {c:city} => s address a; s based in c; a located in c
    2* {was} [founded/established/started/set up] by {p:PEOPLE} [{d:dated}/] => p founded s; s inception d
    {was} [founded/formed/established] in {c:CITY} {d:dated} => s founded in c; s inception d
    {was} [dissolved/wound up/closed] {d:dated} => s dissolved d
    {is} [led/run/headed/chaired] by {p:someone} => p leads s
    [{past name}/{past appoint}] {p:person} as its {j:boss} => p leads s; p position j
    [{present employ}/{past hire}] {p:PEOPLE} => p works for s
    {present employ} {n:number} people => s employees n
    {is} owned by [{o:person}/{o:company}] => o owns s
    {is} a [subsidiary/division/unit] of {o:ORG} => s subsidiary of o
    3* [{past acquire}/{past buy}/{past take} over/{past purchase}] {o:company} [for {amount-of-money}/{when}] => s acquired o
    2* {was} [acquired/bought/taken over] by {o:company} {when} => o acquired s
    {past merge} with {o:company} {when} => s merged with o
    [{past partner}/{past team} up/{past sign} a deal] with {o:something} => s partner of o
    [{present compete} with/{is} a rival of] {o:company} => s competitor o
    [{present supply}/{present sell} parts to] {o:company} => s supplies o
    [{past sue}/{past file} a lawsuit against] {o:something} {when} => s sued o
    {was} fined {amount-of-money} by the {o:government-agency} => o fined s
    {past raise} {amount-of-money} from {o:company} => o invested in s
    {past invest} in {o:company} => s invested in o
    {present sponsor} [{o:sports-team}/the {o:event}] => s sponsors o
    2* [{present make}/{past launch}/{present manufacture}/{past unveil}] the {o:product} => s makes o
    {past report} [revenue/sales] of {m:amount-of-money} {when} => s revenue m
    [{past open} a [shop/plant/branch]/{present operate}/{present sell}] in {c:PLACE} => s operates in c
  org-near-miss: |
    2* [is larger than/copied/outsold/made an offer for/bid for/is in talks with/lost a contract to/shares a building with/rejected a bid from/is often confused with/has its eye on/undercut/poached staff from] {o:company} => s acquired o; o acquired s
    3* [ships to/ran advertisements in/is little known in/held a conference in/recalled goods in/is eyeing/has customers in/sent a delegation to/buys timber from/is considering a move to/won a prize in] {o:place} => s based in o
    2* [sent a bill to/apologised to/turned down/offered a job to/is named after/quoted/gave a prize to/refunded/banned] {o:someone} => o works for s; o founded s
  org-idle: |
    3* {said} {when} that {filler}
    2* [criticized a report on/is watching events in/issued a warning about/published a study of] {place}
    2* [declined to comment on/was compared with/was mentioned alongside/wrote to] [{something}/{someone}]
    2* [rose/fell/grew/cut prices by] {percentage} {when}

  clause: |
    22* {s:PERSON} {did}
    4* {s:someone} {did} and {did}
    9* {s:ORG} {org-did}
    2* {s:something} {org-did} and {org-did}
    6* {of-places}
    5* {of-things}
    3* {together}
    3* {of-two}
  of-two: |
    2* {s:someone} and {o:someone} [are married/got married/married {dated}/are husband and wife/were wed/are a married couple] => s spouse o
    2* {s:someone} and {o:someone} {unwed} => s spouse o
    {s:someone} and {o:someone} are [siblings/brother and sister/twins] => s sibling o
    {person} and {person} are [colleagues/neighbours/strangers/not related/rivals/the same age]
    {s:company} and {o:company} [merged/have merged/completed their merger] => s merged with o
    {s:company} and {o:company} {unmerged} => s merged with o
    2* neither {s:person} nor {person} {~fact}
    both {s:person} and {t:person} [were born in/are natives of] {c:place} => s born in c; t born in c
    both {s:person} and {t:person} [work for/joined] {o:org} => s works for o; t works for o
    {s:person}, [not/rather than/unlike] {person}, {fact}
    it [was/is] {s:person}[/, not {person},] who {fact}
    it [was not/wasn't/cannot have been/may have been] {s:person} who {~fact}
    {s:person} was born in {c:city}, [not/not in/and not in/rather than] {city} => s born in c
    {s:person} works [for/at] {o:org}, [not/and not for/rather than] {org} => s works for o
    {s:person} lives not in {city} but in {c:city} => s lives in c
    {s:company} is based in {c:city}, [not/not in/rather than] {city} => s based in c
  unwed: |
    [never married/are engaged/plan to marry/did not marry/were never married/may marry/called off their wedding/are just friends/aren't a couple/are unmarried] => not
  unmerged: "[may merge/never merged/discussed a merger/called off their merger/remain separate] => not"
  # A fact as a noun phrase, which says nothing yet of whether it holds.
  nominal: |
    [{s:company}'s [purchase/takeover/acquisition] of {o:company}/the [sale of {o:company} to/takeover of {o:company} by] {s:company}] => s acquired o
    [the [marriage/wedding] of {s:person} and {o:person}/{s:person}'s marriage to {o:person}] => s spouse o
    {s:person}'s [job/post/employment/appointment] at {o:org} => s works for o
    {s:person}'s [membership of/admission to] the {o:group} => s member of o
    {s:person}'s [degree from/studies at/enrolment at] {o:university} => s educated at o
    {s:person}'s [move to/home in/residence in] {c:place} => s lives in c
    {s:person}'s birth in {c:place} => s born in c
    {s:person}'s death in {c:place} => s died in c
    the founding of {o:company} by {s:person} => s founded o
    the [move of {s:company}'s headquarters/relocation of {s:company}] to {c:city} => s based in c
    the [killing/murder] of {o:person} by {s:person} => s killed o
  of-places: |
    2* {s:city} [{present lie}/{is}/{is} situated/{is} found] [in/within/inside] [{o:region}/{o:country}] => s located in o
    {s:city} [{is} part of/{present belong} to/{past become} part of] [{o:region}/{o:country}] => s located in o
    2* {~elsewhere}
    3* {s:city} {is} a [town/city/village/municipality] in [{o:region}/{o:country}] => s located in o
    {s:building} [{is} located/{present stand}/{is}] in {o:CITY} => s located in o
    {s:region} [{present lie}/{is}] in the [north/south/west] of {o:country} => s located in o
    {o:region} [{present include}/{is} home to] {s:city} and {t:city} => s located in o; t located in o
    {s:city} {is} the capital of [{o:country}/{o:region}] => s capital of o
    {s:country} [{present border}/{present share} a border with] {o:country} => s borders o
    {s:city} {present have} [a population of {n:number}/{n:number} inhabitants] => s population n
    {s:city} {is} {measurement} [north/south/east] of {o:city} => s near o
    {s:city} {is} twinned with {o:city} => s twinned with o
    the {s:river} [{present flow}/{present run}] through {o:PLACE} => s flows through o
    {s:country} {past invade} {o:country} {when} => s attacked o
    {s:country} {present export} [{material}/{ingredient}] to {o:country} => s supplies o
    the {s:event} [{was} held/{past take} place] in {o:CITY} [{d:dated}/] => s held in o; s date d
    {s:building} {was} [designed/built] by {p:someone} [{d:dated}/] => p designed s; s inception d
    2* [storms/floods/protests/fires/delays] were reported in {CITY} {when}
  elsewhere: |
    {s:city} [is outside/is far from/is nowhere near/is smaller than/trades with/has flights to/is warmer than/lies beyond/is an hour from/sent aid to/reminds me of] [{o:region}/{o:country}] => s located in o
  of-things: |
    {s:book} {is} a {d:date} {g:genre} novel by {p:someone} => p wrote s; s published in d; s genre g
    {s:book} {was} written by {p:PEOPLE} => p wrote s
    {s:book} {was} published by {o:company} {d:dated} => s publisher o; s published in d
    {s:film} {is} a {d:date} {g:genre} film directed by {p:person} and starring {q:PEOPLE} => p directed s; q acted in s; s published in d; s genre g
    {s:film} {is} based on {o:book} => s based on o
    {s:work} {is} set in {o:PLACE} => s set in o
    {s:album} {is} the [first/second/last] album by [{p:band}/{p:person}] => p recorded s
    the {s:product} {is} [made/produced/built] by {o:ORG} => o makes s
    the {s:product} {present cost} {m:amount-of-money} => s price m
    2* {s:drug} [{is} used to treat/{present relieve}/{is} effective against] [{o:disease}/{o:symptom}] => s treats o
    {o:disease} {is} treated with {s:drug} [and {t:drug}/] => s treats o; t treats o
    2* {s:drug} [{present cause}/{past induce}/{past lead} to] {o:symptom} [and {p:symptom}/] => s causes o; s causes p
    the patient {past develop} {o:symptom} after taking {measurement} of {s:drug} => s causes o
    {s:symptom} {is} a [common /early /][symptom/sign] of {o:disease} => s symptom of o
    {s:drug} {present interact} with {o:drug} => s interacts with o
    {s:dish} {is} made with {o:ingredient} and {p:ingredient} => s ingredient o; s ingredient p
    {s:dish} [{present come} from/{past originate} in] {o:place} => s comes from o
    the {s:animal} [{present eat}/{present feed} on] [{o:plant}/the {o:animal}] => s eats o
    the [{s:animal}/{s:plant}] {is} native to {o:place} => s comes from o
    the [{s:furniture}/{s:clothing}/{s:tool}] {is} made of {o:material} => s made of o
  together: |
    {someone} and {someone} [were among the guests/arrived separately/disagreed/were both named/were there]
    [the list includes/speakers included/also present were/the report names] {person}, {person} and {someone}
    {something} and {something} [both declined to comment/were not involved/rose sharply/sent delegates]
    {place}, {place} and {place} [were affected/took part/are on the route/reported cases]
    [flights/roads/talks/prices] between {city} and {city} [resumed/were suspended/are slow]
    neither {someone} nor {something} [replied/was told/would comment]
    [the article/a caller/the programme] mentioned {person}, {org} and {place}
    {person} was asked about {org} while in {city}
    [in {city}/at {building}], {someone} [waited/spoke/listened] as {someone} [read a statement/left]
  # Things of every kind, in frames that tell nothing of the kind.
  term: |
    {drug} | {disease} | {symptom} | {dish} | {ingredient} | the {animal} | the {plant} | {sport}
    {language} | {colour} | {material} | a {vehicle} | a {clothing} | the {furniture} | a {tool}
    the {body-part} | {skill} | {crime} | {emotion} | {religion} | {genre} | the {product} | {work}
    {band} | {sports-team} | the {award} | a {job-title calling}
  chatter: |
    [we talked about/there was a question about/I keep thinking about/the chapter covers] {term} [and {term}/]
    [tell me about/find something on/what do you know about/show me pictures of/search for] {term}
    [she/he/nobody/everyone] [mentioned/wrote about/asked for/had forgotten] {term}[, then {term}/]
    [I need/she bought/they sell/he wore/we returned] a {colour} [{material} /][{clothing}/{furniture}/{vehicle}]
    [we had/I'd like/they serve/order] {dish} with [extra /no /]{ingredient} [at {time-of-day}/in {city}/]
    [add/stir in/mix] {measurement} of {ingredient} and [cook/wait/simmer] for {duration}
    [she reported/he complains of/the patient denies/I have had] {symptom} and [{symptom}/pain in the {body-part}]
    [candidates need/the course teaches/we are hiring a {job-title} with] {skill} [and {language}/]
    [send it to/write to/call/our address is] [{email-address}/{phone-number}/{street-address}] [by {time-of-day}/{dated}/]
    [the {animal} hid behind/a {animal} was seen near/he fixed it with a {tool} under] the [{plant}/{furniture}]
  filler: |
    [the plan/the decision/the report/the deal/the project/the inquiry] [was/is/seemed/had been] [a mistake/on track/delayed/under review/welcome/too costly/far from over]
    [prices/costs/talks/repairs/exports/wages] [would/could/will/did not] [rise/continue/resume/fall/improve] [soon/next year/slowly/]
    [no one/nobody/everyone/the crew/the public] [was hurt/had been told/was safe/knew why/had left]
    [it/this/that] [was too early to tell/is not enough/would take time/came as a surprise]
    [they/we/people/some] [work for/live in/were born in/belong to/own] [the city/a small firm/the countryside/a club/the north]
    [he/she] [married young/founded a company/died at home/studied abroad/has two children]
  sentence: |
    30* {clause}.
    3* {dated}, {clause}.
    3* [meanwhile/however/in addition/earlier/according to the report/by then/as expected/officially], {clause}.
    3* {clause}, [{PERSON} {said}/according to {ORG}/officials said/the police said/{news-outlet} reported].
    4* "{filler}," [said {PERSON}/{PERSON} said].
    3* {clause}[, and/, but/, while/;/ after/ because/, although] {clause}.
    2* [it is known/records show/it is true/it emerged/we learned/few people know] that {clause}.
    2* [when/after/since/although/because] {clause}, {filler}.
    2* born {d:dated} in {c:CITY}, {s:person} {did}. => s born in c; s date of birth d
    born in {c:CITY}, {s:person} {did}. => s born in c
    after [graduating from/studying at] {o:university}, {s:person} {did}. => s educated at o
    a {j:job-title} at {o:org}, {s:person} {did}. => s works for o; s occupation j
    [founded/established] {d:dated} [by {p:PEOPLE}/], {s:company} {org-did}. => s inception d; p founded s
    [based/headquartered] in {c:CITY}, {s:company} {org-did}. => s based in c
    the [killing/murder/assassination] of {o:someone} by {s:someone} [shocked {place}/is still debated]. => s killed o
    {s:company}'s [purchase/takeover/acquisition] of {o:company} [closed/was completed] {when}. => s acquired o
    {s:person}'s [death/last days] in {c:CITY} [made the news/went unnoticed]. => s died in c
    {s:person}'s [marriage/wedding] to {o:someone} [was a quiet affair/surprised many]. => s spouse o
    [speaking/reached/interviewed] at [his/her] home in {c:CITY}, {s:someone} {said} that {filler}. => s lives in c
    4* [if/if/unless/even if/assuming/in case/supposing/provided/in the event that/whether or not/if only] {~claim}, {outcome}.
    {outcome} [if/only if/provided that/as long as/unless] {~claim}.
    2* [had {s:someone} {~fact@done}/had {s:something} {~org-fact@done}/if {s:someone} had {~fact@done}/if {s:something} had {~org-fact@done}], {outcome}.
    2* [should {s:someone} {~fact@plain}/should {s:something} {~org-fact@plain}/[were {s:someone}/if {s:someone} were] to {~fact@plain}/[were {s:something}/if {s:something} were] to {~org-fact@plain}], {outcome}.
    3* [it is not true/it is false/there is no evidence/it is unlikely/nobody believes/I doubt/it is wrong to say/it is a myth/it is not the case/nothing suggests/there is no sign/we found no record/I don't think/no one has shown] that {~claim}.
    2* [{person}/{org}/officials] [denied/dismissed claims/rejected the rumour/falsely claimed/wrongly reported/doubts/mistakenly wrote/disputes] that {~claim}.
    2* [it is possible/there is talk/rumour has it/some speculate/{person} hopes/{person} wishes/{person} dreamt/there is a chance/it is conceivable/critics fear/{person} predicts/it has been suggested] that {~claim}.
    3* [{person}/{org}/officials/the court/the archive] [confirmed/announced/revealed/showed/noted/proved/recalled/knows/disclosed] that {claim}.
    2* [it is no secret/there is no doubt/nobody disputes/it is not surprising/few realise/it is a fact/I did not know/no one denies] that {claim}.
    2* [it is unclear/we do not know/{person} asked/they are checking/I wonder/nobody can say/time will tell/{org} would not say/historians debate] [whether/if] {~claim}.
    whether {~claim} [is unknown/is an open question/is anyone's guess/has not been decided].
    3* [let us say/pretend/assume for a moment/perhaps/maybe/suppose/imagine/imagine that/suppose that/say/hypothetically,/in theory,/in another life,/in one scenario,/possibly] {~claim}.
    [what if/is it true that/could it be that/who says that/do you think/can you check whether] {~claim}?
    2* [the claim/the story/the rumour/a report/the idea] that {~claim} [is false/was a hoax/has been disproved/is untrue/was retracted/proved wrong/is unfounded/is mere speculation].
    [the claim/the story/the news/a report/the fact] that {claim} [is true/was confirmed/surprised nobody/proved right/is not in doubt].
    3* [did {s:someone} {~fact@plain}/will {s:someone} {~fact@plain}/has {s:someone} [ever /]{~fact@done}/[could/might/would/does] {s:someone} {~fact@plain}]?
    2* [[did/will/should/might/can] {s:something} {~org-fact@plain}/has {s:something} {~org-fact@done}]?
    [never/not once/in no year/nor] [did {s:someone} {~fact@plain}/has {s:someone} {~fact@done}/did {s:something} {~org-fact@plain}].
    2* {s:someone} {idle} [instead of/rather than/without/without ever/in the hope of/with a view to] {~fact@ing}.
    2* {s:someone} {idle} [after/shortly after/while/despite/years after] {fact@ing}.
    [{person}/{org}/the court/the family] [urged/asked/wants/expects/forbade/would like/advised/did not allow] [{s:person} to {~fact@plain}/{s:company} to {~org-fact@plain}].
    [illness/a judge/the war/the board/a lack of money] [prevented/kept/blocked/barred] [{s:person} from {~fact@ing}/{s:company} from {~org-fact@ing}].
    3* {~nominal} [never happened/fell through/was called off/was blocked/is a myth/is only a rumour/remains a possibility/did not take place/was an invention/is far from certain/would change everything/could come next year].
    [there is no record of/there is no proof of/there is talk of/{person} denied/some predict] {~nominal}.
    3* {nominal} [was no secret/made the news/is well documented/was confirmed/went ahead/changed everything/was not easy/came {dated}].
    [no,/sorry, but/in truth,/whatever the papers say,/despite what many think,/although it is often said,] [{s:someone} {did}/{s:something} {org-did}].
    {s:someone} [did not {~fact@plain}/never {~fact}/hoped to {~fact@plain}], but {fact}.
    {s:someone} {fact}[, but never {~fact}/ but did not {~fact@plain}/ and hopes to {~fact@plain}].
    2* {~question}?
    8* {chatter}[./]
    2* {filler}.
  claim: "6* {s:someone} {fact} | 3* {s:something} {org-fact} | {of-places} | 2* {clause}"
  outcome: |
    2* {filler}
    [things/the story/the market/our plans/life] [would be different/would have changed/will change/might improve]
    [we/they/she/he] [would know/will be told/would have said so/must pay a fee/could apply]
  question: |
    [is/was] {s:someone} [the father/the mother/a parent] of {o:someone} => s parent of o
    [is/was] {s:someone} a member of the {o:group} => s member of o
    [is/was] {s:someone} [a student/educated] at {o:university} => s educated at o
    [is/was] {s:someone} [employed by/an employee of] {o:org} => s works for o
    was {o:company} [founded/started] by {s:someone} => s founded o
    is {s:city} [in/part of] [{o:region}/{o:country}] => s located in o
    [does/did/will/would] {s:someone} [work for {o:org}/ever work at {o:org}] => s works for o
    [does/did/could] {s:someone} live in {o:place} => s lives in o
    [did/will] {s:someone} [kill/murder] {o:someone} => s killed o
    [did/will/should] {s:company} [buy/acquire] {o:company} => s acquired o
    [is/was] {s:someone} married to {o:someone} => s spouse o
    [is/was] {s:company} based in {o:place} => s based in o
    was {s:someone} born in {o:place} => s born in o
    [does/can] {s:drug} cause {o:symptom} => s causes o
    did {s:someone} [write {o:book}/really write {o:book}] => s wrote o
  text: |
    10* {sentence}
    3* {s:PERSON} {did}. [He/She] {did}.
    {s:someone} {did}. [Later/That year/In the end/Afterwards] [he/she] {did} and {did}.
    2* {s:ORG} {org-did}. [It/The company/The group] {org-did}.
    {s:someone} {did}. {clause}.

verbs: |
  absorb absorbs absorbed absorbing absorbed | accept accepts accepted accepting accepted
  acquire acquires acquired acquiring acquired | act acts acted acting acted | adopt adopts adopted adopting adopted
  advise advises advised advising advised | appear appears appeared appearing appeared
  appoint appoints appointed appointing appointed | arrest arrests arrested arresting arrested
  arrive arrives arrived arriving arrived | assassinate assassinates assassinated assassinating assassinated
  attack attacks attacked attacking attacked | attend attends attended attending attended
  back backs backed backing backed | beat beats beat beating beaten | become becomes became becoming become
  belong belongs belonged belonging belonged | border borders bordered bordering bordered
  build builds built building built | buy buys bought buying bought | cause causes caused causing caused
  chair chairs chaired chairing chaired | co-found co-founds co-founded co-founding co-founded
  coach coaches coached coaching coached | collaborate collaborates collaborated collaborating collaborated
  come comes came coming come | compete competes competed competing competed
  complete completes completed completing completed | convert converts converted converting converted
  cost costs cost costing cost | create creates created creating created
  criticize criticizes criticized criticizing criticized | defeat defeats defeated defeating defeated
  denounce denounces denounced denouncing denounced | design designs designed designing designed
  detain detains detained detaining detained | develop develops developed developing developed
  die dies died dying died | direct directs directed directing directed
  dismiss dismisses dismissed dismissing dismissed | divorce divorces divorced divorcing divorced
  do does did doing done | drown drowns drowned drowning drowned | earn earns earned earning earned
  eat eats ate eating eaten | emigrate emigrates emigrated emigrating emigrated
  employ employs employed employing employed | endorse endorses endorsed endorsing endorsed
  enrol enrols enrolled enrolling enrolled | enter enters entered entering entered
  establish establishes established establishing established | exchange exchanges exchanged exchanging exchanged
  execute executes executed executing executed | export exports exported exporting exported
  father fathers fathered fathering fathered | feed feeds fed feeding fed | file files filed filing filed
  find finds found finding found | fire fires fired firing fired | flow flows flowed flowing flowed
  fly flies flew flying flown | found founds founded founding founded | get gets got getting got
  give gives gave giving given | go goes went going gone | graduate graduates graduated graduating graduated
  grow grows grew growing grown | hail hails hailed hailing hailed | have has had having had
  head heads headed heading headed | hire hires hired hiring hired | hold holds held holding held
  include includes included including included | induce induces induced inducing induced
  influence influences influenced influencing influenced | injure injures injured injuring injured
  inspire inspires inspired inspiring inspired | interact interacts interacted interacting interacted
  interview interviews interviewed interviewing interviewed | invade invades invaded invading invaded
  invent invents invented inventing invented | invest invests invested investing invested
  invite invites invited inviting invited | join joins joined joining joined | keep keeps kept keeping kept
  kidnap kidnaps kidnapped kidnapping kidnapped | kill kills killed killing killed
  launch launches launched launching launched | lead leads led leading led | leave leaves left leaving left
  lie lies lay lying lain | live lives lived living lived | make makes made making made
  manage manages managed managing managed | manufacture manufactures manufactured manufacturing manufactured
  marry marries married marrying married | meet meets met meeting met | mentor mentors mentored mentoring mentored
  merge merges merged merging merged | move moves moved moving moved | murder murders murdered murdering murdered
  name names named naming named | open opens opened opening opened | operate operates operated operating operated
  order orders ordered ordering ordered | originate originates originated originating originated
  own owns owned owning owned | partner partners partnered partnering partnered | pass passes passed passing passed
  pay pays paid paying paid | perish perishes perished perishing perished | play plays played playing played
  portray portrays portrayed portraying portrayed | praise praises praised praising praised
  publish publishes published publishing published | purchase purchases purchased purchasing purchased
  quit quits quit quitting quit | raise raises raised raising raised | receive receives received receiving received
  record records recorded recording recorded | release releases released releasing released
  relieve relieves relieved relieving relieved | relocate relocates relocated relocating relocated
  rent rents rented renting rented | replace replaces replaced replacing replaced
  report reports reported reporting reported | represent represents represented representing represented
  rescue rescues rescued rescuing rescued | reside resides resided residing resided
  resign resigns resigned resigning resigned | retire retires retired retiring retired
  rob robs robbed robbing robbed | run runs ran running run | sell sells sold selling sold | set sets set setting set
  settle settles settled settling settled | share shares shared sharing shared | sign signs signed signing signed
  sing sings sang singing sung | sit sits sat sitting sat | snap snaps snapped snapping snapped
  speak speaks spoke speaking spoken | spend spends spent spending spent
  sponsor sponsors sponsored sponsoring sponsored | stand stands stood standing stood
  star stars starred starring starred | start starts started starting started
  study studies studied studying studied | succeed succeeds succeeded succeeding succeeded | sue sues sued suing sued
  suffer suffers suffered suffering suffered | supply supplies supplied supplying supplied
  take takes took taking taken | teach teaches taught teaching taught | team teams teamed teaming teamed
  tour tours toured touring toured | train trains trained training trained
  unveil unveils unveiled unveiling unveiled | visit visits visited visiting visited | wed weds wed wedding wed
  win wins won winning won | work works worked working worked | wound wounds wounded wounding wounded
  write writes wrote writing written

implies:
  leads: [works for]
  speaks for: [works for]
  plays for: [member of]
  coach of: [works for]
  capital of: [located in]
  born in: [comes from]
  acquired: [owns]
  spouse: [relative]
  sibling: [relative]
  position: [occupation]
  killed: [attacked]
inverse:
  works for: employs
  leads: led by
  founded: founded by
  owns: owned by
  acquired: acquired by
  subsidiary of: subsidiary
  member of: has member
  located in: contains
  capital of: capital
  born in: birthplace of
  parent of: child of
  wrote: author
  directed: director
  acted in: cast member
  recorded: performer
  makes: manufacturer
  designed: architect
  won: winner
  governs: governed by
  killed: killed by
  succeeded: succeeded by
  taught: student of
  defeated: lost to
  sued: sued by
  invested in: investor
  supplies: supplier
  influenced: influenced by
  arrested: arrested by
  treats: treated with
  causes: caused by
  symptom of: symptom
