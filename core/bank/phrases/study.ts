import type { ByLevel } from '../phrases.js';

export const STUDY: ByLevel = {
  beginner: `
    I think the test is on Thursday.
    I have three things to do this month.
    Is this the other class?
    Can we do this together?
    Please read the next sheet.
    Is this English lesson difficult?
    The next test is at ten.
    I am happy with my exam.
    I study on Monday and Sunday.
    I got a lot of them wrong.
    My father is calm about my marks.
    We all talk in the hall.
    Look at this good book.
    The school has two new rooms.
    I learn thirty words a week.
    Please say the page again.
    Write it five times.
    I don't know, so please show me.
    How do you say this sound out loud?
    The boys enjoy the class.
    Please pass me a pen and paper.
    Bring both books.
    Can I get a good grade?
    I forgot to fill in the form.
    I have seven verbs to revise.
    She should finish her English homework.
    I usually learn from television.
    The teacher checks each chapter.
    I just joined a college.
    Who can help with my homework?
    I am learning to sing English songs.
    I read and write in my room.
    Which word do we need, and why?
    Yes, you can use your notes.
    This is my first year here.
    Where can we share a chair?
    The students speak slowly at school.`,
  intermediate: `
    I think the third theory is the best one.
    We have three months to think about the thesis.
    Could we go through this together with the others?
    Please read these three pages before next week.
    I think this physics quiz will be difficult.
    The next lecture ends at ten on Wednesday.
    I have to hand in my plan after the grammar exam.
    I must study the subject for another month.
    I got a lot of the problems wrong at college.
    My father was calm when he saw my marks.
    The author talks about all the causes of the war.
    I took a good look at the books that you put on the list.
    Two students in our group are new to the school.
    I heard that the first term starts on Thursday.
    Could you explain the main table on page eight?
    I would like more time to write my science assignment.
    I wrote most of my notes at home.
    I found out how to pronounce the vowel sounds.
    I enjoyed the course, but I missed the main point.
    Please prepare a short paper on this topic.
    You can borrow both books from the library.
    Our group is going to get a good grade again.
    The professor gave us feedback on the first draft.
    I have to revise several verbs every evening.
    She showed us a short section of the dictionary.
    I usually measure twice before I draw a conclusion.
    The teacher asked a question about each chapter.
    I changed my subject to geography in January.
    I hope to hand in my history homework today.
    I am spending the morning reading and writing.
    I really need to read the report again.
    We will work on the questions once a week.
    You can use the university computers all year.
    The idea became clear in my second year here.
    Prepare carefully, and then compare your answers in pairs.
    Most students study Spanish at this school.`,
  advanced: `
    The author thought thoroughly about both theories.
    Neither of the other methods is better than this one.
    The thesis needs a brief review of previous reading.
    It is difficult to distinguish these two principles.
    The evidence suggests that the second method is less effective.
    The analysis has practical value for the average academic.
    The results of the study were discussed in the summary.
    The process is logical, but the model is not obvious.
    The article argues for a calm look at the father of modern drama.
    The author draws on all the important sources.
    We understood that the full textbook would be a good start.
    Two students proved that the new rule was useful.
    Researchers were determined to confirm the earlier work.
    The data may explain the basic relationship.
    The scientist tried to describe the design precisely.
    The whole proposal focuses on local and global growth.
    Our account of the outcome leaves some doubt about the amount.
    I enjoyed the talk, but it avoided the main point.
    The professor proposed a surprisingly simple explanation.
    The bibliography lists a number of books on biology.
    The graph gives a good guide to the argument.
    The first figure reflects the effect of fifty different factors.
    Several surveys have provided very convincing evidence.
    The introduction should show the essential information.
    The conclusion needs revision, since the measure is unusual.
    Each chapter challenges the approach of earlier research.
    The general subject of my project is language change.
    Perhaps the whole hypothesis is hard to uphold.
    The findings are interesting, but the reasoning is not strong.
    The results are less reliable than the report requires.
    We were wondering whether the work would be worth an award.
    The university usually values the views of its youngest students.
    The theory appears clear, but the period is not.
    The various areas were compared with great care.
    The study describes the structure of a specific species.`,
};
