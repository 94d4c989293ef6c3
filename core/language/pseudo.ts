const ACCENTED = 'áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýž';

/** Leaves no ASCII letter, so any that a test finds came from code or from the learner's text. */
export const accented = (text: string): string => text.replace(/[a-z]/gi, (letter) => {
  const lower = letter.toLowerCase();
  const twin = ACCENTED[lower.charCodeAt(0) - 'a'.charCodeAt(0)];
  return letter === lower ? twin : twin.toUpperCase();
});
