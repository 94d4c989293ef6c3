// Written by recipes/dictionary/voicing-pairs.ts: do not edit.
// From CMUdict and SCOWL: see NOTICE.md beside this file.

export const VOICING_PAIRS: string = `
a's abed aboard abuse ad add addled advise aid aide allied and apartheid appease arrays as ascend avers awed ayes baas
bad bade badge bag baize ballad base's bases basses baud bawd bay's bayed bays bead bed believe bend bid bide billed
bleed blog blurred bob bode bog bold booed bowed bowled brad braise brewed bride brig broad brood bud bug build burned
buzz c's cab cad cadge callas canned card cede chard charred chord chug clawed clog close clothes cloud cob cod code
coed cog cold complained concede constrained contend cord cores corps corps' cosmo's crab crag cub cued culled curd
dachshund dawned dead decrees defuse delude dens descend devise dhows di's dies diffuse displays diver's divers doe's
dog donned dove dowse doze draws dug dun's duns dyes edge ells errand ewes excise excuse extend eye's eyes eyes' fad
fade fall's falls fay's faze fears feed feigned felled fight's flab flag flaws fleas flees flied flog flowed fond ford
found four's fours fraud frayed fried frog fuzz gab gashes gild glowed gnawed goad god gorges grade grand granted
gray's grays graze greed grid grieve grows guild had hag hajj halve hard hauled have heard heed hen's hens her's herd
hers hid hide his hob hog house how's i's id impatiens indoors inside intend interlocked jawed joined k's kid killed
knead kneed knees l's lab lade lag laid laud law's laws lay's lays lead leafed league leas leave led lee's lees leis
lend lewd lib lid lied liege lies live loathe lob lobe located log loos lose lube lug lunge mad made maid maize marge
marinade marred mas mauled maze mead meld mend merchandise mid militia's militias misuse mob mode mold mood moos mound
mouth mowed ms mud mug nab nag need news news' nib nod node nude obeyed odd of one's ones ones' override overstayed
pad paid pained pallid pampas panned par's pars patients pawed pays peas peed peers pees peg pen's pens pens' phase
piano's pianos piers pig pined planned play's played plays plead plied plod plug pod pored portend pound's pounds
poured pries prig prize prove pub pug purge purrs pursued quay's quays quid rabid rag raid raise rand ray's rays raze
rebuild recede reeve relayed relieve replays reseed resend restrained reuse reverend rib rid ride ridge rise river's
rivers road robe rod rode rood rouse rowed rude sad sag said save sawed saws scanned scares sea's seas seed sees seize
send sens sequins serge serve shag she'd sheathe shelve shod shooed shored shunned side sighed singe sins skid slab
slag slid slide slob sloughs smelled smog snag soared soars sob sod sores spade spayed spend spied spies spurred squad
stag staid starred stayed strayed strive stunned sub sued surge swab swede sword syntheses tab tag tarred teed teethe
ten's tend tens testers thawed thieve thread tide tied toad toed towed trade trays tribe tried trig trod tug tweed u's
unsaid use verses versus vies wad wade wag waive wall's walls wand ward wave we'd wed weed weighed weld wend when's
whores wicked wide wig willed win's wins with yelped yew's yous
`;
