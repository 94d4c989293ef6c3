// What learners type, by how it is to be taken. Written and labelled by a model. Messages stand between bars.
export const MESSAGES: Record<string, string> = {
  'help': `How does this work? | hlep | /help | !help | HELP!!! | i need help | how it works | how use this | menu | ? |
    what can u do | What should I do? | who r u | ayuda | 帮助 | hi, how do i start? | what is this | /accentor`,
  'next': 'next | nxt | Next one pls | ok next | nextttt | move on | whats next',
  'another': 'another | one more | anohter one | give me another one please | more | another round | one more round',
  'continue': "continue | let's go! | I'm ready | ok go on",
  'phrase': `new sentence | give me a sentence | gimme another phrase | I want to practice | lets practise | frase |
    can i have something else | i want practice my english | what should I read? | change the sentence`,
  'phrase harder': 'harder | something more difficult please | give me a hard sentence',
  'phrase easier': 'easier pls | more easy | can I have a shorter one?',
  'phrase advanced': 'advanced | /phrase advanced | give me an advanced sentence',
  'phrase beginner': "I'm a beginner | beginner level",
  'phrase TH': 'phrase th | practice th | give me a sentence with the th sound | words with th',
  'again': 'again | agian | let me try again | retry | same sentence',
  'again previous': 'go back | previous sentence | undo',
  'parts': 'what is prosody | What does fluency mean? | what does the score mean',
  'progress': `my progress | progess | Can you show me my progress, please? | how am i doing? |
    what are my weak sounds | am I improving? | show my results | where can I see my scores | what should i work on`,
  'today': "today | Today’s practice | start today's lesson | daily practice | whats due today | homework for today",
  'placement': 'placement | placment test | test my level | What is my level? | check my pronunciation',
  'topic': 'topic | another topic | ask me a question',
  'skip': 'skip | skpi | can I skip this one? | pass | i give up',
  'stop': 'stop | STOP!!! | stop please | stpo | leave me alone | стоп | /stop | I want to stop',
  'stop reminders': `stop reminders | stop sending me messages | how do I turn off the reminders? | unsubscribe |
    dont remind me anymore | no more reminders pls | I don't want reminders | stop messaging me | notifications off`,
  'stop round': "stop the drill | I'm done | enough for today | exit | end this round",
  'why': `Why? | why?? | y | but why | why only 67 | what did i do wrong | is this better? | how was that? |
    explain pls | is 70 a good score? | why my score is so low | what are my mistakes | how to improve | whyyy`,
  'hear': `listen | say it again | can you repeat? | let me hear it | can you read it for me | how do I say this? |
    play it again pls | how to pronounce this word | say:`,
  'hear slow': 'slower | too fast | say it slowly please | can you speak more slowly?',
  'hear man': "male voice | can I have a man's voice?",
  'hear thorough': `How do I pronounce thorough? | how pronounce thorough | how u say thorough | say thorough |
    hi! how to pronunce "thorough" please 🙏 | What's the pronunciation of thorough? | how is thorough pronounced |
    can you tell me how to say the word thorough | how does thorough sound | pronounciation of thorough |
    /say thorough | I can't pronounce thorough | How do you say thorough in English? | can u say thorough??`,
  'hear Helio': 'say Helio | how to pronounce Helio pls',
  'hear thank you': 'How do I say thank you? | how to pronounce thank you, please',
  'hear thorough slow': 'say thorough slowly',
  'hear ship, sheep': "what's the difference between ship and sheep?",
  'mouth TH': 'how do I pronounce th? | how to say the "th" sound | how do you say /θ/ | how to make th sound',
  'mouth R L': 'difference between r and l',
  'drill': 'drill | dril | start a drill',
  'drill R L': `drill r l | Drill R vs L | drill r/l | practise r and l | drill right light | /drill r l | drill: r, l |
    I have problems with r and l | help me with R and L please | can we do a drill on r & l? | /accentor drill r l`,
  'drill TH': 'I want to practice the th sound | lets work on th | teach me th | drill "th" | th is hard for me',
  'drill stress': 'drill stress | practice word stress',
  'drill ed': 'drill -ed | I want to practise past tense endings',
  'drill s': 'drill -s | drill plurals',
  'unknown-sound': 'drill qq | phrase xyz',
  'remind 1260': 'change the time to 9pm | remind me at night',
  'remind': 'remind me | can you remind me every day? | set a reminder | reminders on | /remind',
  'remind 1140': `remind me at 7pm | remind me at 7 in the evening | Remind me to practise at 19:00 | reminder 19h |
    change my reminder to 7 p.m. | remind me every evening | pls remind me everyday at 19.00 | remaind me at 7 PM`,
  'remind 450 Europe/Paris': 'remind me at 7:30 Lyon | remind me at 7.30am in France | remind me Paris time at 0730',
  'remind 60': 'remind me at 1 at night | remind me at 1am | remind me at 1 in the morning',
  'remind 30': 'remind me at 12:30 at night | remind me at 12:30 am | remind me at 0:30',
  'remind 690': 'remind me at 11:30 at lunchtime | remind me at 11:30 in the morning',
  'remind 750': 'remind me at 12:30 pm | remind me at 12:30 in the afternoon | remind me at 12:30',
  'remind 540 UTC+5:30': 'remind me at 9 GMT +5:30',
  'remind 540 Narnia': 'remind me at 9 in Narnia',
  'remind Asia/Tokyo': 'my timezone is Japan',
  'export': 'export | download my data | can I get a copy of my data?',
  'forget': 'forget me | Delete my data, please. | /forget',
  'greeting': `Hi there! | hello, how are you? | Good morning 👋 | ¡Hola! | Buenos días | 你好 | Привет | 안녕하세요 | heyyy |
    helo | hi teacher | /start | are you there? | Assalamu alaikum | Xin chào | hi im new here | test`,
  'thanks': `thank you so much! | ok thanks | Thx 🙏 | merci beaucoup | thank u teacher | thnaks | tysm | 谢谢 |
    great, thanks for the tips | you are the best | Muito obrigada! | thanksss`,
  'goodbye': 'bye bye | see you tomorrow! | not now | I have to go | thanks, good night | maybe later | brb',
  'aside': `👍 | how about now? | second try | ok | okkk | hahaha | jajaja | wow nice | :D | ... | oh no | I did it! |
    https://tenor.com/view/cat-123 | one sec | I love this app | very good | yes please | sorry my bad | hmmm`,
  'deletion': `delete my account | how do I delete my data? | erase everything | reset my progress | Forget about me |
    can you forget me? | forget me? | Delete my data? | delete all`,
  'privacy': `do you save my voice? | can my teacher see my scores | is this private? | who can hear my recordings |
    what happens to my audio? | Do you delete my data?`,
  'reminders': 'when is my reminder? | remind me in 10 minutes | too many notifications | remind me at 25:00',
  'recording': 'how do i record | how to send voice message? | my mic is not working | can you hear me?',
  'dispute': `I think the score is unfair | I said it correctly! | you are wrong | thats not what i said | stupid bot |
    you dont understand me | I am a native speaker lol | this sucks`,
  'accent': 'is it british or american? | Can I learn a British accent?',
  'beyond': `what does thorough mean? | can you speak Spanish | translate please | are you a real person? |
    check my grammar | what's your name | what means shovel`,
  'too-hard': "That was hard | this is too hard for me | so difficult 😭 | i can't do it",
  'too-easy': 'too easy | boring',
  'unclear': `Where is my hat? | i dont understand | idk | asdfgh | it doesnt work | the second one |
    I tried 3 times 😅 | i want to improve my accent | im from brazil | sveiki | hello my name is Ana |
    I need it for IELTS | 2 | that word is strange | no not that | ¿puedes ayudarme con esto? | Я не понимаю |
    the audio is silent`,
  'text': `Good morning, how are you? | Hello is a greeting. | No one came. | thorough | Thank you both for the bath. |
    forget | Forget me not. | Next week we go | Practice makes perfect | Post the letter | constructor | Stop the bus |
    Remind me to call my mother at 5 | Say hello to Anna | i went to the store yesterday | ship sheep | squirrel |
    She sells seashells by the seashore. | I would like a cup of coffee, please. | My name is Ana and I live in Lima. |
    It is raining today. | the quick brown fox jumps over the lazy dog | I have {read|R EH1 D} it |
    Help is on the way. | This is my brother. | Today is Monday | Listen to the rain | world, word, work |
    Read the book | /θ/ | vegetable | I am a software engineer with five years of experience. |
    Tomorrow we fly to Rome. | More people came than left. | He worked hard for the exam. | Try the soup |
    Sentence structure matters. | Play the piano | Work on Monday`,
  'text rural': `text: rural | I want to practice this: rural | practise the word rural | let me try "rural" |
    my sentence: rural | /practice text:rural | can you check this word: rural | practice rural | I read: rural`,
};
