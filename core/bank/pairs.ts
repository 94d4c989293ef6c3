// Minimal pairs. Browsers import this file too.
import { targetOf, type Phone } from '../phones.js';
import { REFERENCES, type Reference } from '../reference.js';

/**
 * Keyed by two sounds. The words of each pair differ in those alone, in that order, and hold neither a second time,
 * since a drill is judged on every saying of a sound. The plainest words come first.
 */
type Table = Partial<Record<`${Phone} ${Phone}`, string>>;

/** These hold in both accents. Where a reference lacks OH, its words count for the sound that they have there. */
const SHARED: Table = {
  'TH S': 'think/sink thick/sick path/pass thing/sing thank/sank thumb/sum faith/face worth/worse',
  'TH T': 'three/tree thin/tin both/boat thank/tank thick/tick faith/fate theme/team thigh/tie',
  'TH F': 'three/free thirst/first thought/fought death/deaf threat/fret thrill/frill wreath/reef oath/oaf',
  'TH DH': 'wreath/wreathe sooth/soothe',
  'DH D': 'they/day those/doze breathe/breed then/den there/dare though/dough worthy/wordy thy/die',
  'DH Z': 'breathe/breeze then/zen bathe/bays teethe/tease clothing/closing tithe/ties lathe/lays seethe/seize',
  'DH V': "than/van that/vat they'll/veil clothe/clove slither/sliver loathes/loaves thine/vine thou/vow thy/vie",
  'IY IH': 'sheep/ship seat/sit feel/fill reach/rich cheap/chip heat/hit feet/fit sleep/slip green/grin',
  'IH EH': 'sit/set lift/left bit/bet bill/bell miss/mess pin/pen wrist/rest tin/ten till/tell',
  'EH AE': 'bed/bad men/man said/sad pen/pan head/had met/mat send/sand guess/gas ten/tan',
  'AE AH': 'cat/cut cap/cup ran/run hat/hut bag/bug match/much fan/fun track/truck ham/hum',
  'OH AH': 'lock/luck shot/shut cop/cup hot/hut not/nut dock/duck stock/stuck doll/dull rob/rub',
  'OH AE': 'hot/hat sock/sack top/tap cop/cap mop/map rock/rack block/black pot/pat odd/add',
  'UW UH': "pool/pull fool/full suit/soot cooed/could shooed/should pools/pulls who'd/hood wooed/wood",
  'EY EH': 'late/let pain/pen taste/test wait/wet gate/get main/men sale/sell age/edge date/debt',
  'EY IY': 'say/see may/me lake/leak mail/meal wait/wheat hate/heat main/mean shape/sheep wake/week',
  'OW AO': 'low/law bowl/ball woke/walk so/saw coal/call flow/flaw loan/lawn pose/pause cold/called',
  'OW OH': 'note/not hope/hop coat/cot road/rod soak/sock goat/got robe/rob cloak/clock slope/slop',
  'OW UW': 'show/shoe soap/soup blow/blue pole/pool toe/two coal/cool grow/grew chose/choose go/goo',
  'AH OW': 'nut/note cut/coat come/comb bun/bone fun/phone must/most hum/home rub/robe sun/sown',
  'AH AO': 'done/dawn gull/gall stuck/stalk fun/fawn nut/naught hunt/haunt cull/call hull/hall tuck/talk',
  'AH UH': 'luck/look buck/book tuck/took putt/put crux/crooks ruck/rook putts/puts lucks/looks',
  'AH EH': 'nut/net bud/bed must/messed money/many but/bet duck/deck lug/leg ton/ten',
  'UH OW': 'bull/bowl pull/pole cook/coke could/code should/showed brook/broke crook/croak good/goad',
  'ER AO': 'work/walk curl/call burl/ball fern/fawn purr/paw whirl/wall sir/saw learn/lawn hurl/hall',
  'ER AH': 'bird/bud shirt/shut hurt/hut burn/bun turn/ton search/such girl/gull fern/fun lurk/luck',
  'ER OH': 'hurt/hot shirt/shot dirt/dot lurk/lock curb/cob chirp/chop shirk/shock nerd/nod word/wad',
  'ER EH': 'bird/bed turn/ten heard/head burst/best worst/west learned/lend dirt/debt urge/edge',
  'AY EY': 'light/late mile/mail my/may like/lake white/wait time/tame line/lane rice/race try/tray',
  'AY OH': 'night/not type/top ride/rod pipe/pop side/sod spite/spot write/rot tight/tot',
  'AY IH': 'bite/bit like/lick fine/fin light/lit hide/hid mile/mill sight/sit wine/win ripe/rip',
  'AW OW': 'now/no town/tone loud/load out/oat couch/coach clown/clone doubt/dote noun/known how/hoe',
  'AW OH': 'shout/shot doubt/dot pound/pond found/fond spout/spot pout/pot down/don gout/got',
  'OY AY': 'boy/buy toy/tie oil/aisle voice/vice point/pint foil/file toil/tile loin/line boil/bile',
  'OY AO': 'boil/ball coil/call joy/jaw soy/saw toil/tall foil/fall oil/all loin/lawn broil/brawl',
  'R L': 'right/light road/load grass/glass pray/play rock/lock wrong/long red/led fry/fly crowd/cloud',
  'R W': 'red/wed ring/wing right/white run/one rest/west ride/wide rake/wake rich/which rent/went',
  'R HH': 'red/head rat/hat rose/hose rope/hope right/height rate/hate ride/hide round/hound ripe/hype',
  'L N': 'light/night low/no lock/knock let/net life/knife lot/not lap/nap slow/snow lame/name',
  'L W': 'light/white let/wet late/wait lake/wake line/wine life/wife leak/week sleep/sweep lay/way',
  'V W': 'vest/west vine/wine vet/wet veil/whale verse/worse vent/went veal/wheel viper/wiper vile/while',
  'V B': 'vote/boat van/ban curve/curb vest/best very/berry vet/bet vent/bent vow/bough',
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
  'SH ZH': 'confucian/confusion aleutian/allusion',
  'ZH Z': 'seizure/caesar composure/composer',
  'N NG': 'thin/thing win/wing ran/rang sin/sing sun/sung ban/bang fan/fang kin/king ton/tongue',
  'M N': 'some/sun mail/nail map/nap might/night meet/neat mice/nice game/gain team/teen met/net',
  'M NG': 'swim/swing ham/hang ram/rang rim/ring some/sung brim/bring clam/clang slim/sling hum/hung',
};

/** Most of these rest on an r that is not said. */
const BRITISH: Table = {
  'OH AO': 'cot/caught spot/sport shot/short pot/port fox/forks stock/stalk cod/cord not/nought',
  'AA OH': 'cart/cot heart/hot part/pot dark/dock shark/shock sharp/shop lark/lock card/cod',
  'AA AO': 'cart/caught farm/form part/port star/store far/four park/pork barn/born card/cord',
  'AA AE': 'heart/hat cart/cat park/pack march/match hard/had bark/back chart/chat harm/ham',
  'AA AH': 'heart/hut cart/cut march/much dark/duck calm/come barn/bun bark/buck lark/luck',
  'ER AA': 'hurt/heart firm/farm heard/hard fur/far stir/star burn/barn dirt/dart perk/park',
  'AA OW': 'cart/coat card/code calm/comb barn/bone park/poke far/foe art/oat tar/toe',
  'AA AY': 'bar/buy hard/hide lark/like park/pike darn/dine tar/tie cart/kite spar/spy',
  'AA AW': 'car/cow art/out dart/doubt part/pout darn/down lard/loud arch/ouch bar/bough',
  'ER AO': 'shirt/short bird/board turn/torn fur/four firm/form burn/born',
  'IA EA': 'here/hair ear/air beer/bear cheer/chair fear/fair dear/dare pier/pair steer/stair',
  'IA IY': 'beer/bee fear/fee near/knee beard/bead pier/pea tier/tea feared/feed steered/steed',
  'IA ER': 'fear/fur beard/bird steer/stir pier/purr weird/word spear/spur sear/sir ear/err',
  'EA EH': 'shared/shed dared/dead fairy/ferry vary/very fared/fed stared/stead bared/bed flared/fled',
  'EA ER': 'fair/fur stair/stir pair/purr spare/spur hairs/hers aired/erred bared/bird blare/blur',
  'EA EY': 'hair/hay dare/day stair/stay pair/pay wear/way bear/bay rare/ray mare/may',
  'UA UW': 'tour/two cure/queue pure/pew cured/queued tours/twos cures/cues',
};

export interface Contrast {
  sounds: [Phone, Phone];
  pairs: string[][];
}

function gather(reference: Reference): Contrast[] {
  const contrasts = new Map<string, Contrast>();
  for (const [key, line] of (reference === 'gb' ? [BRITISH, SHARED] : [SHARED]).flatMap(Object.entries<string>)) {
    const sounds = key.split(' ').map((sound) => targetOf(sound as Phone, reference)) as Contrast['sounds'];
    const pairs = line.split(' ').map((pair) => pair.split('/'));
    contrasts.set(`${sounds}`, { sounds, pairs: [...contrasts.get(`${sounds}`)?.pairs ?? [], ...pairs] });
  }
  return [...contrasts.values()];
}

export const CONTRASTS = Object.fromEntries(REFERENCES.map((reference) => [reference, gather(reference)])) as
  Record<Reference, Contrast[]>;

/** Each pair has the word with `sound` first. */
export function pairsOf(sound: Phone, other: Phone, reference: Reference): string[][] {
  const found = CONTRASTS[reference]
    .find(({ sounds }) => sound !== other && sounds.includes(sound) && sounds.includes(other));
  return found?.pairs.map((pair) => (found.sounds[0] === sound ? pair : pair.toReversed())) ?? [];
}

/** Where the tables' order would put a rarer confusion first. */
const COMMONEST: Partial<Record<Phone, Phone>> = {
  DH: 'D', V: 'W', Z: 'S', T: 'D', D: 'T', F: 'P', W: 'V', N: 'NG', HH: 'F',
  AH: 'AA', AE: 'EH', EH: 'IH', EY: 'EH', ER: 'AO', IY: 'IH', UW: 'UH',
};

/** The sounds that have pairs with `sound`, the commonest confusion first. */
export const contrastsOf = (sound: Phone, reference: Reference): Phone[] =>
  CONTRASTS[reference].filter(({ sounds }) => sounds.includes(sound))
    .map(({ sounds }) => sounds.find((other) => other !== sound)!)
    .sort((a, b) => Number(b === COMMONEST[sound]) - Number(a === COMMONEST[sound]));

/** Words to be said one after another: "Think, sink." */
export const listed = (words: string[]): string =>
  `${words.join(', ').replace(/[a-z]/i, (first) => first.toUpperCase())}.`;
