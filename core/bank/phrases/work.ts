import type { ByLevel } from '../phrases.js';

export const WORK: ByLevel = {
  beginner: `
    I think the meeting is on Thursday.
    Thank you both for your help.
    I start on the third of the month.
    This is the other office.
    They work together.
    Please meet my team.
    I finish at six.
    Send the letter on Wednesday.
    I can ask the manager to come back.
    Lunch is at one on Monday.
    I got a job in an office.
    My father starts work at half past nine.
    I will call you all at four.
    Your work looks good.
    Who is in the new room?
    I work early on Thursday.
    Can I take a break today?
    I like to arrive on time.
    Please phone me at home.
    How about a meeting now?
    I enjoy this job, so I want to join.
    Please print the paper.
    My boss is very busy.
    Can I get a good guide to begin?
    Please fill in the first form.
    I have never had a video interview.
    She should finish her shift soon.
    I usually make the decision.
    Please check each chart.
    I just changed my job.
    How can I help him?
    I am bringing everything.
    The report is ready to read.
    We work well as a team every week.
    Yes, you can use my computer.
    I started here last year.
    Where is the spare chair?
    My staff start at nine.
    Please close these files.`,
  intermediate: `
    I think the third method is worth a try.
    Thank you for everything you did this month.
    I would rather discuss this together with the others.
    We need to agree on a date for the team meeting.
    I will finish this list in fifteen minutes.
    Please send me the rest of the message by Wednesday.
    The manager is happy with our action plan.
    Our company has a hundred customers in London.
    I got the job because I solve problems honestly.
    My father and his partner started a large farm.
    I will call you all to talk about the report.
    Could you take a good look at the full booking list?
    We are moving to a new computer room in June.
    I worked for that firm for thirteen years.
    The payment was late, so we changed the date.
    I would like to apply for a job as a designer.
    I hope to close most of those orders by October.
    We found out about the new account an hour ago.
    I enjoy my job, and I would like to join your team.
    Please prepare a copy of the report for the company.
    My boss is too busy to talk about the budget.
    Our goal is to get a bigger group together.
    Feel free to phone the office before Friday.
    I have five years of experience in travel services.
    I am sure she will share the information.
    We usually measure the results before a decision.
    Please check each chart before lunch.
    I managed a large project in my last job.
    I hope to hear from the head office soon.
    I am looking forward to working with you.
    I am writing to request a reference.
    We will work on the website next week.
    I used your figures in the review yesterday.
    I have had a clear idea of my career for years.
    We are preparing to compare their prices with care.
    My strongest skill is speaking to customers.`,
  advanced: `
    I think a thorough review would strengthen both teams.
    Although the other offer is higher, I would rather stay.
    We need to reach an agreement before the next meeting.
    The committee will consider each individual position.
    We expect revenue to be steady in the second half.
    I have managed annual contracts for a national bank.
    The company must cut its budget in the coming months.
    Our policy is to respond promptly to every problem.
    The department has a large market and calm, smart partners.
    All the reports were called for by the board.
    We understood that the full cost would be put in the books.
    We introduced a new routine to improve our use of resources.
    I am certain that we can confirm the terms by Thursday.
    We may have to delay the payment to a later date.
    I would like to highlight five items from the client.
    Our overall goal is to open a local office in October.
    The accountant had doubts about the amount we announced.
    My employer was disappointed that we avoided the point.
    I would appreciate the opportunity to present our proposal.
    I believe the business will benefit from a bigger budget.
    We are going to negotiate a guarantee with the group.
    The finance office confirmed the figures for February.
    We have developed several very effective services.
    She showed great patience during the negotiations.
    The decision to close the division caused some confusion.
    The biggest challenge was to achieve such a change.
    I managed a major project for an engineering agency.
    We hope to hire a new head of human resources.
    My strength is bringing people along and getting things done.
    The role requires regular travel and a great deal of responsibility.
    We were wondering whether you would work one weekend a quarter.
    Your review was unusually useful to the union.
    My experience here has been the best period of my career.
    We are aware that their share of the market is fairly small.
    Our strategy is to keep staff skills at a high standard.`,
};
