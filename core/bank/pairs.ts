import type { Phone } from '../phones.js';

/**
 * Keyed by two sounds. The words of each pair differ in those alone, in that order, and hold neither a second time,
 * since a drill is judged on the mean over a sound. The plainest words come first.
 */
export const MINIMAL_PAIRS: Partial<Record<`${Phone} ${Phone}`, string>> = {
  'TH S': 'think/sink thick/sick mouth/mouse path/pass thing/sing thank/sank thumb/sum faith/face worth/worse',
  'TH T': 'three/tree thin/tin both/boat thank/tank thick/tick math/mat path/pat faith/fate theme/team',
  'TH F': 'three/free thirst/first thought/fought death/deaf threat/fret thrill/frill wreath/reef oath/oaf',
  'TH DH': 'ether/either wreath/wreathe sooth/soothe',
  'DH D': 'they/day those/doze breathe/breed then/den there/dare though/dough worthy/wordy thy/die',
  'DH Z': 'breathe/breeze then/zen bathe/bays teethe/tease clothing/closing tithe/ties lathe/lays seethe/seize',
  'DH V': "than/van that/vat they'll/veil clothe/clove slither/sliver loathes/loaves thine/vine thou/vow thy/vie",
  'IY IH': 'sheep/ship seat/sit feel/fill reach/rich cheap/chip heat/hit feet/fit sleep/slip green/grin',
  'IH EH': 'sit/set lift/left bit/bet bill/bell miss/mess pin/pen wrist/rest tin/ten till/tell',
  'EH AE': 'bed/bad men/man said/sad pen/pan head/had met/mat send/sand guess/gas ten/tan',
  'AE AH': 'cat/cut cap/cup ran/run hat/hut bag/bug match/much fan/fun track/truck ham/hum',
  'AA AH': 'lock/luck shot/shut cop/cup hot/hut not/nut dock/duck stock/stuck doll/dull rob/rub',
  'AA AE': 'hot/hat sock/sack top/tap cop/cap mop/map rock/rack block/black pot/pat odd/add',
  'UW UH': "pool/pull fool/full suit/soot stewed/stood cooed/could shooed/should pools/pulls who'd/hood",
  'EY EH': 'late/let pain/pen taste/test wait/wet gate/get main/men sale/sell age/edge date/debt',
  'EY IY': 'say/see may/me lake/leak mail/meal wait/wheat hate/heat main/mean shape/sheep wake/week',
  'OW AO': 'low/law bowl/ball woke/walk so/saw coal/call flow/flaw loan/lawn pose/pause cold/called',
  'OW AA': 'note/not hope/hop coat/cot road/rod soak/sock goat/got robe/rob cloak/clock slope/slop',
  'OW UW': 'show/shoe soap/soup blow/blue pole/pool toe/two coal/cool grow/grew chose/choose no/new',
  'AH OW': 'nut/note cut/coat come/comb bun/bone fun/phone must/most hum/home rub/robe sun/sown',
  'AH AO': 'done/dawn dug/dog lung/long sung/song gull/gall stuck/stalk fun/fawn rung/wrong nut/naught',
  'AH UH': 'luck/look buck/book tuck/took putt/put crux/crooks ruck/rook putts/puts lucks/looks',
  'AH EH': 'nut/net bud/bed must/messed money/many but/bet duck/deck butter/better ton/ten',
  'UH OW': 'bull/bowl pull/pole cook/coke could/code should/showed brook/broke crook/croak good/goad',
  'ER AO': 'work/walk curl/call burl/ball fern/fawn purr/paw whirl/wall sir/saw learn/lawn hurl/hall',
  'ER AH': 'bird/bud shirt/shut hurt/hut burn/bun turn/ton search/such girl/gull fern/fun lurk/luck',
  'ER AA': 'hurt/hot shirt/shot dirt/dot lurk/lock clerk/clock curb/cob chirp/chop shirk/shock nerd/nod',
  'ER EH': 'bird/bed turn/ten heard/head burst/best worst/west learned/lend dirt/debt urge/edge',
  'AY EY': 'light/late mile/mail my/may like/lake white/wait time/tame line/lane rice/race try/tray',
  'AY AA': 'night/not type/top ride/rod pipe/pop side/sod spite/spot write/rot tight/tot',
  'AY IH': 'bite/bit like/lick fine/fin light/lit hide/hid mile/mill sight/sit wine/win ripe/rip',
  'AW OW': 'now/no town/tone loud/load out/oat couch/coach clown/clone doubt/dote noun/known how/hoe',
  'AW AA': 'shout/shot doubt/dot pound/pond found/fond spout/spot pout/pot down/don gout/got',
  'OY AY': 'boy/buy toy/tie oil/aisle voice/vice point/pint foil/file toil/tile loin/line boil/bile',
  'OY AO': 'boil/ball coil/call joy/jaw soy/saw toil/tall foil/fall oil/all loin/lawn broil/brawl',
  'R L': 'right/light road/load grass/glass pray/play rock/lock wrong/long red/led fry/fly crowd/cloud',
  'R W': 'red/wed ring/wing right/white run/one rest/west ride/wide rake/wake rich/which rent/went',
  'R HH': 'red/head rat/hat rose/hose rope/hope right/height rate/hate ride/hide round/hound ripe/hype',
  'L N': 'light/night low/no lock/knock let/net life/knife lot/not lap/nap slow/snow lame/name',
  'L W': 'light/white let/wet late/wait lake/wake line/wine life/wife leak/week sleep/sweep lay/way',
  'V W': 'vest/west vine/wine vet/wet veil/whale verse/worse vent/went veal/wheel viper/wiper vile/while',
  'V B': 'vote/boat van/ban curve/curb vest/best very/berry vet/bet vase/base vent/bent vow/bough',
  'V F': 'van/fan save/safe leave/leaf view/few vine/fine vast/fast very/ferry prove/proof vault/fault',
  'P B': 'pack/back pig/big rope/robe pea/bee pie/buy pear/bear peach/beach cap/cab pull/bull',
  'P F': 'pan/fan pull/full pool/fool pine/fine past/fast cup/cuff wipe/wife pat/fat pin/fin',
  'T D': 'time/dime town/down ten/den try/dry two/do tie/die bat/bad heart/hard tip/dip',
  'K G': 'coat/goat back/bag class/glass cold/gold came/game curl/girl cap/gap pick/pig card/guard',
  'K HH': 'cat/hat cold/hold call/hall cut/hut cow/how kit/hit cot/hot key/he cope/hope',
  'HH F': 'hat/fat heat/feet hall/fall hit/fit hold/fold honey/funny horse/force head/fed height/fight',
  'S Z': 'sip/zip price/prize bus/buzz ice/eyes sue/zoo peace/peas race/raise sink/zinc place/plays',
  'S SH': 'see/she seat/sheet sell/shell sip/ship save/shave sort/short sign/shine mess/mesh same/shame',
  'CH SH': 'chair/share chip/ship catch/cash cheap/sheep chop/shop watch/wash chew/shoe cheat/sheet chin/shin',
  'CH JH': 'cheap/jeep rich/ridge chin/gin choke/joke chest/jest batch/badge cheer/jeer chunk/junk chain/jane',
  'T CH': 'tip/chip top/chop tin/chin two/chew cat/catch beat/beach coat/coach tease/cheese mat/match',
  'D JH': 'dam/jam deep/jeep dig/jig dust/just dump/jump day/jay aid/age bad/badge head/hedge debt/jet',
  'JH Y': 'jet/yet joke/yolk jam/yam jeer/year jell/yell jaw/yaw jot/yacht jack/yak jay/yay',
  'Z JH': 'zest/jest buzz/budge raise/rage pays/page ways/wage chains/change zone/joan stays/stage fours/forge',
  'JH ZH': 'legion/lesion pledger/pleasure',
  'SH ZH': 'confucian/confusion aleutian/allusion asher/azure',
  'ZH Z': 'seizure/caesar composure/composer',
  'N NG': 'thin/thing win/wing ran/rang sin/sing sun/sung ban/bang fan/fang kin/king ton/tongue',
  'M N': 'some/sun mail/nail map/nap might/night meet/neat mice/nice game/gain team/teen met/net',
  'M NG': 'swim/swing ham/hang ram/rang rim/ring some/sung brim/bring clam/clang slim/sling hum/hung',
};

const PAIRS = Object.entries(MINIMAL_PAIRS).map(([sounds, pairs]) =>
  ({ sounds: sounds.split(' ') as Phone[], pairs: pairs.split(' ').map((pair) => pair.split('/')) }));

/** Each pair has the word with `sound` first. */
export function pairsOf(sound: Phone, other: Phone): string[][] {
  const found = PAIRS.find(({ sounds }) => sound !== other && sounds.includes(sound) && sounds.includes(other));
  return found?.pairs.map((pair) => (found.sounds[0] === sound ? pair : pair.toReversed())) ?? [];
}

/** Where the table's order would put a rarer confusion first. */
const COMMONEST: Partial<Record<Phone, Phone>> =
  { DH: 'D', V: 'W', Z: 'S', T: 'D', D: 'T', F: 'P', W: 'V', N: 'NG', HH: 'F', AH: 'AA' };

/** The sounds that have pairs with `sound`, the commonest confusion first. */
export const contrastsOf = (sound: Phone): Phone[] =>
  PAIRS.filter(({ sounds }) => sounds.includes(sound)).map(({ sounds }) => sounds.find((other) => other !== sound)!)
    .sort((a, b) => Number(b === COMMONEST[sound]) - Number(a === COMMONEST[sound]));
