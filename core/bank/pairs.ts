import type { Phone } from '../phones.js';

/**
 * Keyed by two sounds. The words of each pair differ in those alone, in that order, and hold neither a second time,
 * since a drill is judged on the mean over a sound. The plainest words come first.
 */
export const MINIMAL_PAIRS: Partial<Record<`${Phone} ${Phone}`, string>> = {
  'TH S': 'think/sink thick/sick mouth/mouse path/pass thing/sing thank/sank thumb/sum faith/face worth/worse',
  'TH T': 'three/tree thin/tin both/boat thank/tank thick/tick math/mat path/pat faith/fate theme/team',
  'TH F': 'three/free thirst/first thin/fin thought/fought death/deaf threat/fret thrill/frill wreath/reef',
  'TH DH':
    "teeth/teethe ether/either thistle/this'll thigh/thy wreath/wreathe sheath/sheathe sooth/soothe loath/loathe",
  'DH D': 'they/day those/doze breathe/breed then/den there/dare though/dough worthy/wordy loathe/load seethe/seed',
  'DH Z': 'breathe/breeze then/zen bathe/bays teethe/tease clothing/closing writhing/rising tithe/ties lathe/lays',
  'DH V': "than/van that/vat they'll/veil clothe/clove slither/sliver loathes/loaves thine/vine thou/vow thy/vie",
  'IY IH': 'sheep/ship seat/sit feel/fill reach/rich cheap/chip heat/hit feet/fit sleep/slip green/grin',
  'IH EH': 'sit/set lift/left bit/bet big/beg bill/bell fill/fell miss/mess pin/pen disk/desk',
  'EH AE': 'bed/bad men/man said/sad pen/pan head/had met/mat beg/bag send/sand guess/gas',
  'AE AH': 'cat/cut cap/cup ran/run hat/hut bag/bug match/much fan/fun track/truck mad/mud',
  'AA AH': 'lock/luck shot/shut cop/cup hot/hut not/nut dock/duck stock/stuck doll/dull rob/rub',
  'AA AE': 'hot/hat sock/sack top/tap cop/cap mop/map rock/rack block/black pot/pat odd/add',
  'UW UH': 'pool/pull fool/full suit/soot luke/look stewed/stood cooed/could wooed/wood shooed/should',
  'EY EH': 'late/let pain/pen taste/test wait/wet gate/get main/men sale/sell age/edge date/debt',
  'EY IY': 'say/see may/me lake/leak mail/meal wait/wheat hate/heat main/mean shape/sheep wake/week',
  'OW AO': 'low/law bowl/ball woke/walk so/saw coal/call hole/hall flow/flaw loan/lawn pose/pause',
  'OW AA': 'note/not hope/hop coat/cot road/rod soak/sock goat/got robe/rob cloak/clock slope/slop',
  'OW UW': 'show/shoe soap/soup blow/blue pole/pool toe/two coal/cool grow/grew boat/boot chose/choose',
  'AH OW': 'nut/note cut/coat come/comb bun/bone fun/phone must/most hum/home rub/robe mud/mode',
  'AH AO': 'done/dawn dug/dog lung/long sung/song gull/gall hull/hall mull/maul cull/call stuck/stalk',
  'AH UH': 'luck/look buck/book tuck/took putt/put stud/stood crux/crooks ruck/rook shuck/shook',
  'AH EH': 'nut/net bud/bed bug/beg must/messed money/many but/bet duck/deck lug/leg butter/better',
  'UH OW': 'bull/bowl pull/pole cook/coke could/code should/showed brook/broke full/foal crook/croak',
  'ER AO': 'work/walk curl/call burl/ball fern/fawn purr/paw whirl/wall sir/saw learn/lawn hurl/hall',
  'ER AH': 'bird/bud shirt/shut hurt/hut burn/bun turn/ton search/such girl/gull fern/fun lurk/luck',
  'ER AA': 'hurt/hot shirt/shot dirt/dot lurk/lock clerk/clock curb/cob chirp/chop shirk/shock nerd/nod',
  'ER EH': 'bird/bed turn/ten heard/head burst/best worst/west learned/lend dirt/debt urge/edge',
  'AY EY': 'light/late mile/mail my/may like/lake white/wait time/tame line/lane rice/race try/tray',
  'AY AA': 'night/not like/lock light/lot type/top ride/rod height/hot pipe/pop side/sod spite/spot',
  'AY IH': 'bite/bit like/lick fine/fin light/lit hide/hid mile/mill sight/sit wine/win ripe/rip',
  'AW OW': 'now/no town/tone loud/load out/oat couch/coach clown/clone foul/foal doubt/dote noun/known',
  'AW AA': 'shout/shot doubt/dot pound/pond found/fond spout/spot pout/pot down/don gout/got',
  'OY AY': 'boy/buy toy/tie oil/aisle voice/vice point/pint foil/file toil/tile loin/line boil/bile',
  'OY AO': 'boil/ball coil/call joy/jaw soy/saw toil/tall foil/fall oil/all noise/gnaws loin/lawn',
  'R L': 'right/light road/load grass/glass pray/play rock/lock wrong/long red/led fry/fly crowd/cloud',
  'R W': 'red/wed ring/wing right/white run/one rest/west ride/wide rake/wake rich/which rent/went',
  'R HH': 'red/head rat/hat rose/hose rope/hope right/height rate/hate ride/hide round/hound ripe/hype',
  'L N': 'light/night low/no lock/knock let/net life/knife lot/not lap/nap slow/snow lame/name',
  'L W': 'light/white let/wet late/wait lake/wake line/wine life/wife leak/week sleep/sweep lay/way',
  'V W': 'vest/west vine/wine vet/wet veil/whale verse/worse vent/went veal/wheel vow/wow viper/wiper',
  'V B': 'vote/boat van/ban curve/curb vest/best very/berry vet/bet vase/base vent/bent vow/bough',
  'V F': 'van/fan save/safe leave/leaf view/few vine/fine vast/fast very/ferry prove/proof vault/fault',
  'P B': 'pack/back pig/big rope/robe pea/bee pie/buy pear/bear peach/beach cap/cab pull/bull',
  'P F': 'pan/fan pull/full pool/fool pine/fine past/fast pair/fair copy/coffee cup/cuff wipe/wife',
  'T D': 'time/dime seat/seed town/down ten/den try/dry two/do tie/die bat/bad heart/hard',
  'K G': 'coat/goat back/bag class/glass cold/gold came/game curl/girl cap/gap pick/pig card/guard',
  'K HH': 'cat/hat cold/hold call/hall cut/hut cow/how kit/hit cot/hot key/he cope/hope',
  'HH F': 'hat/fat hill/fill heat/feet hair/fair hall/fall hit/fit hold/fold honey/funny horse/force',
  'S Z': 'sip/zip price/prize bus/buzz ice/eyes sue/zoo seal/zeal peace/peas race/raise sink/zinc',
  'S SH': 'see/she seat/sheet sell/shell sip/ship save/shave sort/short sign/shine mess/mesh same/shame',
  'CH SH': 'chair/share chip/ship catch/cash cheap/sheep chop/shop watch/wash chew/shoe cheat/sheet chin/shin',
  'CH JH': 'cheap/jeep rich/ridge chin/gin choke/joke chug/jug chest/jest batch/badge cheer/jeer chunk/junk',
  'T CH': 'tip/chip top/chop tin/chin two/chew cat/catch beat/beach coat/coach tease/cheese mat/match',
  'D JH': 'dam/jam deep/jeep dig/jig dust/just dump/jump day/jay aid/age bad/badge head/hedge debt/jet',
  'JH Y': 'jet/yet joke/yolk jam/yam jeer/year jell/yell jaw/yaw jot/yacht jack/yak jay/yay',
  'Z JH': 'zest/jest buzz/budge raise/rage pays/page ways/wage chains/change zone/joan stays/stage fours/forge',
  'JH ZH': 'legion/lesion pledger/pleasure',
  'SH ZH': 'confucian/confusion aleutian/allusion asher/azure',
  'ZH Z': 'beige/bays rouge/ruse seizure/caesar composure/composer',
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
