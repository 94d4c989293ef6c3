// What is drilled across a sentence, with the marks that the voice obeys and the scorer holds a reader to.

export const DELIVERY_DRILLS = ['pauses', 'sentence-stress', 'weak-forms', 'tune'] as const;
export type DeliveryDrill = (typeof DELIVERY_DRILLS)[number];

export const DELIVERY_SENTENCES: Record<DeliveryDrill, string[]> = {
  'pauses': [
    'When I get home | I will call you.',
    'If you need help | just ask me.',
    'After the meeting | we can have lunch.',
    'I wanted to come | but I missed the bus.',
    'On Monday morning | I start my new job.',
    'Before you leave | please close the window.',
    'It was raining | so we stayed at home.',
    'At the end of the road | turn to the left.',
    'First wash your hands | and then take a seat.',
    'As soon as I know | I will send you a message.',
    'If the train is late | we can take a taxi | and meet you there.',
    'When the class ends | go to the office | and ask for the form.',
  ],
  'sentence-stress': [
    'I wanted the *red* one.',
    'We meet on *Monday* morning.',
    'I asked for *two* tickets.',
    'No, it is the *black* bag.',
    'She lives in the *next* street.',
    'I said the *small* room.',
    'We need it *before* lunch.',
    'No, my *sister* is a doctor.',
    'Take the *second* road on the left.',
    'I would like *cold* water.',
    'No, we *walked* to the station.',
    'It leaves at *nine* in the morning.',
  ],
  'weak-forms': [
    'I would like a cup of tea.',
    'We can meet at six.',
    'I want to go to the bank.',
    'This is a gift for my mother.',
    'We had fish and rice for lunch.',
    'She was at the end of the line.',
    'I can see a lot of people.',
    'He comes from the north of Spain.',
    'It is time to get a ticket.',
    'Wait for the bus at the corner.',
    'We need a bag of rice and a box of eggs.',
    'I was going to ask for a map.',
  ],
  'tune': [
    'Are you ready? ↗',
    'Where do you live? ↘',
    'Is this your room? ↗',
    'What is your name? ↘',
    'Can I call you tomorrow? ↗',
    'When does the film begin? ↘',
    'Do you need any money? ↗',
    'How are you feeling? ↘',
    'Will you be home on Monday? ↗',
    'Why are you leaving? ↘',
    'Is the meeting at nine? ↗',
    'Who is your manager? ↘',
  ],
};

/** Texts to tell apart by ear. They differ in the drill's point alone. */
export const DELIVERY_CHOICES: Record<DeliveryDrill, string[][]> = {
  'pauses': [
    ['We left early | on Friday it rained.', 'We left early on Friday | it rained.'],
    ['Call me | tomorrow I am free.', 'Call me tomorrow | I am free.'],
    ['I saw her | at work we talked.', 'I saw her at work | we talked.'],
    ['It was cold | outside it was snowing.', 'It was cold outside | it was snowing.'],
  ],
  'sentence-stress': [
    ['I need *two* red pens.', 'I need two *red* pens.'],
    ['My *brother* lives in London.', 'My brother lives in *London*.'],
    ['We leave *next* Monday.', 'We leave next *Monday*.'],
    ['She bought a *new* car.', 'She bought a new *car*.'],
  ],
  'weak-forms': [
    ['It is for my mother.', 'It is from my mother.'],
    ['I have a cup of tea.', 'I have a cup for tea.'],
    ['We need bread and butter.', 'We need bread or butter.'],
    ['He ran to the door.', 'He ran at the door.'],
  ],
  'tune': [
    ['You are ready? ↗', 'You are ready. ↘'],
    ['It is on Monday? ↗', 'It is on Monday. ↘'],
    ['We are leaving now? ↗', 'We are leaving now. ↘'],
    ['She lives alone? ↗', 'She lives alone. ↘'],
  ],
};
