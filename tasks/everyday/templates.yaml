# Templates for statements, denials and mere mentions. docs/corpora.md describes the notation.
# Names are combined at random, so what the sentences say of real places is seldom true.
documents: 30000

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

  # Verbs. Each takes its finite and its plain form, and now and then denies the statement.
  present: |
    26* $1 | 2* [now/still/also/currently] $1
    2* [does not/doesn't] $2 => not
    [no longer/never] $1 => not
    [might/could/would/may soon/cannot] $2 => not
    [wants/hopes/would like/refuses/is unlikely/has yet/intends] to $2 => not
  past: |
    26* $1 | 3* [later/then/also/first/eventually/recently] $1
    2* [did not/didn't] $2 => not
    [never/almost/nearly] $1 => not
    [might/could/would never/may/will not/could not] $2 => not
    [wanted/hoped/planned/declined/failed/tried in vain/threatened/was asked/hopes/plans] to $2 => not
  is: |
    20* is | 3* was | [is now/is still/has been/remains/is also]
    2* [is not/isn't/was not/was never/has never been/is no longer] => not
    [might be/could be/would be/may become/wants to be/cannot be] => not
  was: |
    24* was | [was reportedly/had been/was in fact]
    2* [was not/wasn't/was never] => not
    [might have been/would have been/could not have been/was wrongly said to have been] => not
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
  did: "6* {career} | 5* {life} | 3* {family} | 3* {deed} | 6* {to-person} | 7* {idle}"
  career: |
    3* {present works,work} [for/at] {o:ORG} => s works for o
    {past worked,work} as a {j:job-title} [for/at] {o:ORG} => s works for o; s occupation j
    {is} a {j:job-title} [at/with] {o:ORG} => s works for o; s occupation j
    {was} [hired/employed/recruited/taken on] by {o:ORG} {when} => s works for o
    {past joined,join} {o:company} as a {j:job-title} => s works for o; s occupation j
    {present teaches,teach} at {o:university} => s works for o
    {past spent,spend} {duration} on the staff of {o:ORG} => s works for o
    2* {is} [the /]{j:boss} of {o:ORG} => s leads o; s position j
    {was} [named/appointed/elected] {j:boss} of {o:ORG} {when} => s leads o; s position j
    [{present runs,run}/{present heads,head}/{present leads,lead}/{present chairs,chair}] {o:ORG} => s leads o
    3* [{past founded,found}/{past started,start}/{past launched,launch}/{past co-founded,co-found}/{past created,create}] {o:company} => s founded o
    {past founded,found} {o:company} in {c:CITY} in {d:date} => s founded o; o inception d; o founded in c
    {present owns,own} {o:company} => s owns o
    {past invested,invest} {amount-of-money} in {o:company} => s invested in o
    [{past left,leave}/{past quit,quit}/{past resigned from,resign from}] {o:something} {when} => s left o
    2* {is} a member of the {o:group} => s member of o
    [{past joined,join}/{past entered,enter}] the {o:group} {when} => s member of o
    [{present sings,sing}/{present plays bass,play bass}] [in/with] {o:band} => s member of o
    [{present plays,play}/{past signed,sign}] for {o:sports-team} => s plays for o
    [{present coaches,coach}/{past managed,manage}] {o:sports-team} => s coach of o
    {was} elected {j:job-title mayor} of {c:CITY} {when} => s governs c; s position j
    2* {is} a {n:nationality} {j:job-title calling} => s nationality n; s occupation j
    {is} a {n:nationality} {j:job-title calling} and {k:job-title calling} => s nationality n; s occupation j; s occupation k
  group: "2* {political-party} | {association}"
  life: |
    3* {was} born in {c:PLACE} => s born in c
    2* {was} born {d:dated} in {c:CITY} => s born in c; s date of birth d
    {was} born in {c:CITY} {d:dated} => s born in c; s date of birth d
    {was} born {d:dated} => s date of birth d
    2* [{past died,die}/{past drowned,drown}] in {c:PLACE} => s died in c
    2* {past died,die} {d:dated} in {c:CITY} => s died in c; s date of death d
    {past died,die} of {x:disease} {d:dated} => s date of death d; s died of x
    {was} buried in {c:CITY} => s buried in c
    3* [{present lives,live}/{past lived,live}/{present resides,reside}] in {c:PLACE} => s lives in c
    [{past settled,settle} in/{past retired,retire} to/{past emigrated,emigrate} to] {c:PLACE} {when} => s lives in c
    [{present has,have}/{present rents,rent}] a [house/flat/farm] in {c:CITY} => s lives in c
    [{present comes,come}/{present hails,hail}/{is}] from {c:PLACE} => s comes from c
    {past grew up,grow up} in {c:PLACE} => s comes from c
    {is} a citizen of {c:country} => s nationality c
    2* [{past visited,visit}/{past toured,tour}/{past flew to,fly to}/{past arrived in,arrive in}] {c:PLACE} {when} => s visited c
    2* [{past studied,study} at/{past graduated,graduate} from/{past attended,attend}/{was} educated at] {o:university} => s educated at o
    {past received,receive} a [PhD/degree/diploma] from {o:university} {when} => s educated at o
    {present speaks,speak} [fluent /]{o:language} => s speaks o
    [{was} diagnosed with/{present suffers,suffer} from/{present has,have}] {o:disease} => s diagnosed with o
    [{present takes,take}/{was} prescribed/{was} given] {o:drug} => s takes o
    {was} [charged with/accused of/convicted of] {o:crime} => s charged with o
    {past converted,convert} to {o:religion} => s religion o
    {is} {a:age} years old => s age a
  family: |
    2* {past married,marry} {o:someone} {when} => s spouse o
    {is} married to {o:someone} => s spouse o
    {is} the [wife/husband] of {o:someone} => s spouse o
    2* {is} the [father/mother] of {o:PEOPLE} => s parent of o
    2* {is} the [son/daughter] of {o:PEOPLE} => o parent of s
    {was} born to {o:PEOPLE} => o parent of s
    {present has,have} a [son/daughter], {o:person}, => s parent of o
    {is} the [younger /older /twin /][brother/sister] of {o:someone} => s sibling o
    {is} a [close /old /]friend of {o:someone} => s friend of o
    {is} the [uncle/cousin/niece/grandson/aunt] of {o:someone} => s relative o
    [{past studied,study} under/{was} a pupil of] {o:someone} => o taught s
  deed: |
    2* [{past wrote,write}/{past published,publish}/{is} the author of] [the novel /]{o:book} => s wrote o
    {past wrote,write} {o:book} ({d:date}) => s wrote o; o published in d
    2* {past directed,direct} [the film /]{o:film} => s directed o
    [{past starred,star}/{past appeared,appear}/{past acted,act}] in {o:film} => s acted in o
    [{past recorded,record}/{past released,release}] the album {o:album} {d:dated} => s recorded o; o published in d
    2* [{past won,win}/{past received,receive}/{was} awarded] the {o:award} {when} => s won o
    {was} [nominated/shortlisted] for the {o:award} => s nominated for o
    [{past invented,invent}/{past developed,develop}] the {o:product} => s invented o
    {past designed,design} {o:building} => s designed o
    [{past competed,compete} in/{past took part,take part} in/{past attended,attend}] the {o:event} => s took part in o
    [{past bought,buy}/{past ordered,order}] a {o:product} for {m:amount-of-money} => s bought o; o price m
    {present plays,play} {o:sport} => s sport o
    {is} skilled in {o:skill} and {p:skill} => s skilled in o; s skilled in p
  to-person: |
    3* {act killed,kill,killed,killed}
    {act murdered,murder,murdered,killed} | {act assassinated,assassinate,assassinated,killed}
    {act fatally shot,fatally shoot,shot dead,killed} | {act wounded,wound,wounded,injured}
    {act injured,injure,injured,injured} | {act attacked,attack,attacked,attacked}
    {act arrested,arrest,arrested,arrested} | {act detained,detain,detained,arrested}
    {act sued,sue,sued,sued} | {act hired,hire,hired,hired} | {act fired,fire,fired,fired}
    {act dismissed,dismiss,dismissed,fired} | {act defeated,defeat,defeated,defeated}
    {act beat,beat,beaten,defeated} | {act succeeded,succeed,succeeded,succeeded}
    {act replaced,replace,replaced,succeeded} | {act praised,praise,praised,praised}
    {act criticized,criticize,criticized,criticized} | {act denounced,denounce,denounced,criticized}
    {act taught,teach,taught,taught} | {act mentored,mentor,mentored,taught}
    {act rescued,rescue,rescued,rescued} | {act kidnapped,kidnap,kidnapped,kidnapped}
    {act interviewed,interview,interviewed,interviewed} | {act appointed,appoint,appointed,appointed}
    {act endorsed,endorse,endorsed,supports} | {act backed,back,backed,supports}
    {act paid,pay,paid,paid} | {act influenced,influence,influenced,influenced}
    {act inspired,inspire,inspired,influenced} | {act represented,represent,represented,represents}
    {act advised,advise,advised,advises} | {act invited,invite,invited,invited}
    {act robbed,rob,robbed,robbed} | {act portrayed,portray,portrayed,portrayed}
    2* {past met,meet} [with /]{o:someone} [in {city}/{when}] => s met o
    {past collaborated,collaborate} with {o:someone} => s partner of o
    {past divorced,divorce} {o:someone} {when} => s divorced o
    {was} convicted of [killing/murdering] {o:someone} => s killed o
  # Its past, its plain form, its participle and the relation.
  act: |
    3* {past $1,$2} {o:someone} [{when}/{when}/in {city}] => s $4 o
    2* {was} $3 by {o:someone} [{when}/{when}/in {city}] => o $4 s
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
  org-did: |
    4* {is} [based/headquartered/located] in {c:PLACE} => s based in c
    {present has,have} its [headquarters/main office/seat] in {c:CITY} => s based in c
    {is} a {nationality} [company/firm/retailer/charity] [based /headquartered /]in {c:CITY} => s based in c
    {is} at {a:street-address}, {c:city} => s address a; s based in c; a located in c
    2* {was} [founded/established/started/set up] by {p:PEOPLE} [{d:dated}/] => p founded s; s inception d
    {was} [founded/formed/established] in {c:CITY} {d:dated} => s founded in c; s inception d
    {was} [dissolved/wound up/closed] {d:dated} => s dissolved d
    {is} [led/run/headed/chaired] by {p:someone} => p leads s
    [{past named,name}/{past appointed,appoint}] {p:person} as its {j:boss} => p leads s; p position j
    [{present employs,employ}/{past hired,hire}] {p:PEOPLE} => p works for s
    {present employs,employ} {n:number} people => s employees n
    {is} owned by [{o:person}/{o:company}] => o owns s
    {is} a [subsidiary/division/unit] of {o:ORG} => s subsidiary of o
    3* [{past acquired,acquire}/{past bought,buy}/{past took over,take over}/{past purchased,purchase}] {o:company} [for {amount-of-money}/{when}] => s acquired o
    2* {was} [acquired/bought/taken over] by {o:company} {when} => o acquired s
    {past merged,merge} with {o:company} {when} => s merged with o
    [{past partnered,partner}/{past teamed up,team up}/{past signed a deal,sign a deal}] with {o:something} => s partner of o
    [{present competes,compete} with/{is} a rival of] {o:company} => s competitor o
    [{present supplies,supply}/{present sells parts to,sell parts to}] {o:company} => s supplies o
    [{past sued,sue}/{past filed a lawsuit against,file a lawsuit against}] {o:something} {when} => s sued o
    {was} fined {amount-of-money} by the {o:government-agency} => o fined s
    {past raised,raise} {amount-of-money} from {o:company} => o invested in s
    {past invested,invest} in {o:company} => s invested in o
    {present sponsors,sponsor} [{o:sports-team}/the {o:event}] => s sponsors o
    2* [{present makes,make}/{past launched,launch}/{present manufactures,manufacture}/{past unveiled,unveil}] the {o:product} => s makes o
    {past reported,report} [revenue/sales] of {m:amount-of-money} {when} => s revenue m
    [{past opened,open} a [shop/plant/branch]/{present operates,operate}/{present sells,sell}] in {c:PLACE} => s operates in c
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
  of-places: |
    3* {s:city} {is} a [town/city/village/municipality] in [{o:region}/{o:country}] => s located in o
    {s:building} [{is} located/{present stands,stand}/{is}] in {o:CITY} => s located in o
    {s:region} [{present lies,lie}/{is}] in the [north/south/west] of {o:country} => s located in o
    {o:region} [{present includes,include}/{is} home to] {s:city} and {t:city} => s located in o; t located in o
    {s:city} {is} the capital of [{o:country}/{o:region}] => s capital of o
    {s:country} [{present borders,border}/{present shares a border with,share a border with}] {o:country} => s borders o
    {s:city} {present has,have} [a population of {n:number}/{n:number} inhabitants] => s population n
    {s:city} {is} {measurement} [north/south/east] of {o:city} => s near o
    {s:city} {is} twinned with {o:city} => s twinned with o
    the {s:river} [{present flows,flow}/{present runs,run}] through {o:PLACE} => s flows through o
    {s:country} {past invaded,invade} {o:country} {when} => s attacked o
    {s:country} {present exports,export} [{material}/{ingredient}] to {o:country} => s supplies o
    the {s:event} [{was} held/{past took place,take place}] in {o:CITY} [{d:dated}/] => s held in o; s date d
    {s:building} {was} [designed/built] by {p:someone} [{d:dated}/] => p designed s; s inception d
    2* [storms/floods/protests/fires/delays] were reported in {CITY} {when}
  of-things: |
    {s:book} {is} a {d:date} {g:genre} novel by {p:someone} => p wrote s; s published in d; s genre g
    {s:book} {was} written by {p:PEOPLE} => p wrote s
    {s:book} {was} published by {o:company} {d:dated} => s publisher o; s published in d
    {s:film} {is} a {d:date} {g:genre} film directed by {p:person} and starring {q:PEOPLE} => p directed s; q acted in s; s published in d; s genre g
    {s:film} {is} based on {o:book} => s based on o
    {s:work} {is} set in {o:PLACE} => s set in o
    {s:album} {is} the [first/second/last] album by [{p:band}/{p:person}] => p recorded s
    the {s:product} {is} [made/produced/built] by {o:ORG} => o makes s
    the {s:product} {present costs,cost} {m:amount-of-money} => s price m
    2* {s:drug} [{is} used to treat/{present relieves,relieve}/{is} effective against] [{o:disease}/{o:symptom}] => s treats o
    {o:disease} {is} treated with {s:drug} [and {t:drug}/] => s treats o; t treats o
    2* {s:drug} [{present causes,cause}/{past induced,induce}/{past led to,lead to}] {o:symptom} [and {p:symptom}/] => s causes o; s causes p
    the patient {past developed,develop} {o:symptom} after taking {measurement} of {s:drug} => s causes o
    {s:symptom} {is} a [common /early /][symptom/sign] of {o:disease} => s symptom of o
    {s:drug} {present interacts,interact} with {o:drug} => s interacts with o
    {s:dish} {is} made with {o:ingredient} and {p:ingredient} => s ingredient o; s ingredient p
    {s:dish} [{present comes,come} from/{past originated,originate} in] {o:place} => s comes from o
    the {s:animal} [{present eats,eat}/{present feeds on,feed on}] [{o:plant}/the {o:animal}] => s eats o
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
    3* [if/unless/even if/assuming/in case] {~clause}, {filler}.
    {filler} [if/only if/provided that] {~clause}.
    2* [it is not true/it is false/there is no evidence/it is unlikely/nobody believes/I doubt/it is wrong to say] that {~clause}.
    [{person}/{org}/officials] [denied/dismissed claims/rejected the rumour/falsely claimed] that {~clause}.
    2* [it is unclear/we do not know/{person} asked/they are checking/I wonder] [whether/if] {~clause}.
    [let us say/pretend/assume for a moment/perhaps/maybe] {~clause}.
    [the claim/the story/the rumour] that {~clause} [is false/was a hoax/has been disproved/is untrue].
    {~question}?
    8* {chatter}[./]
    2* {filler}.
  question: |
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
