/** Questions that anyone can talk about for half a minute, and that ask for nothing private. */
export const TOPICS = [
  'What did you do last weekend?',
  'How do you make a meal that you like?',
  'Describe a town that you know well.',
  'What is a normal morning like for you?',
  'Tell the story of a film or a book that you enjoyed.',
  'Which season do you like best, and why?',
  'Where would you like to travel, and what would you do there?',
  'What is hard about learning English, and what is easy?',
  'Describe the room that you are in.',
  'Is it better to live in a city or in the country?',
  'Explain the rules of a game or a sport.',
  'What would you do with a free day?',
  'What makes a good teacher?',
  'Describe a festival or a holiday that you enjoy.',
  'Which invention could you not live without?',
  'What kind of music do you listen to, and when?',
  'What would you like to learn to do, and why?',
  'What should a visitor to your country see first?',
  'Is it better to work alone or in a team?',
  'How will daily life be different in twenty years?',
  'Which animal do you find most interesting?',
  'What is the best advice that you have been given?',
  'How do people get around where you live?',
  'Describe a job that you would like to try.',
];

/** Any but the last one given. */
export function anyTopic(last?: string): string {
  const others = TOPICS.filter((topic) => topic !== last);
  return others[Math.floor(Math.random() * others.length)];
}
