import type { ByLevel } from '../phrases.js';

export const HEALTH: ByLevel = {
  beginner: `
    Open your mouth and show me your teeth.
    My throat has hurt for three days.
    Breathe in, then breathe out.
    Is this the other leg?
    I feel weak and I need to sleep.
    Is it this finger or this wrist?
    My head and my neck hurt.
    I have a bad back.
    My stomach hurts when I run.
    The doctor says to stop if it is hot.
    My father has a bad heart, but he is calm.
    Call me if you fall.
    Put your foot here, and I will look.
    Do not move for two minutes.
    The nurse will see her first.
    Take this for the pain today.
    I feel tired at night.
    My nose and my throat are cold.
    Sit down and open your mouth now.
    The boy has lost his voice.
    Please press where the pain is.
    Bend both knees a bit.
    Your leg is going to get better.
    I feel faint and I have a fever.
    I have a very heavy fever.
    She should wash her shoulder.
    I usually measure it at night.
    Does your chest itch much?
    Just tell me your age.
    How is his head?
    Are you eating and drinking?
    Rest your right wrist.
    We will wait and watch.
    You can use your arm.
    Can you hear with this ear?
    Where is the wheelchair?
    Stay still and speak slowly.
    Please close your eyes.`,
  intermediate: `
    I think both teeth need a thorough check.
    I have had a sore throat for three months.
    Breathe in through the nose, and then breathe out.
    I feel weak, and I have not been eating or sleeping.
    Take this pill with a drink every six hours.
    You will get better if you rest in bed for ten days.
    I had an accident and hurt my back and my hand.
    The blood test is done once a month.
    The doctor at the hospital will stop the drops.
    My father stayed calm after his heart attack.
    Call the ward if you fall or cannot walk.
    Could you put your foot up, so that I can take a good look?
    Try not to move the wound for two or three days.
    The nurse will return first thing on Thursday.
    Take one tablet a day if the pain stays the same.
    I feel tired at night, and my eyes are dry.
    I have a cold, and my nose and throat are sore.
    Please lie down and breathe out through your mouth.
    I have an appointment about the pain in my joints.
    Please pick up your prescription at the hospital.
    Both bones are broken, but they will get better.
    Your leg is going to get stronger again.
    I have had a fever and a cough for five days.
    Have you ever had a vaccine for this virus?
    She should show the rash to a specialist.
    We usually measure your vision first.
    Do you have a temperature, or any itching on your chest?
    Are you allergic to any injections?
    How long has he had this headache?
    Are you taking anything for the swelling?
    Try to rest your right wrist and drink regularly.
    We will weigh you once a week.
    Do you usually use your inhaler at night?
    Can you hear me clearly with this ear?
    Be careful on the stairs, or use the wheelchair.
    Stand still and stretch your spine slowly.`,
  advanced: `
    The therapist thinks that your health will improve within three months.
    Tell me whether the breathing is smoother on the other side.
    We need to treat the fever before the disease increases.
    The symptoms of this condition are difficult to distinguish.
    The test suggests that the infection is getting less severe.
    The patient had a bad reaction to the tablets after the accident.
    We must discuss the results of your blood test on Monday.
    The doctor will monitor your response at the hospital.
    Your father is calm, and his heart is no cause for alarm.
    Nausea is normal, but call us if it causes a fall.
    You should not put your full weight on that foot.
    We will remove the tube as soon as the wound improves.
    The surgeon will confirm whether the nerve is hurt.
    The patient may take the same medication for eight days.
    I would advise a lighter diet and a nightly exercise.
    A low dose should control most of the symptoms in the throat.
    The ultrasound found a small amount of fluid around the bowel.
    Avoid using the joint until your next appointment.
    The hospital will prepare a prescription for the pain.
    The bleeding will probably be better by bedtime.
    We are going to give you regular drugs to begin with.
    The pharmacist confirmed that the side effects are infrequent.
    The virus can have a very severe effect on the liver.
    The patient should mention any shortness of breath.
    We usually measure your vision before making a decision.
    We will check your chest and your temperature each morning.
    The surgeon suggested an injection for the allergy.
    Perhaps he has a history of high blood pressure or heart disease.
    Are you having any tingling or swelling in your fingers?
    Your recovery requires rest and a regular review.
    We will wait one week to see whether the wound gets worse.
    You can usually continue to use your regular medicine.
    Your hearing appears to be clear in both ears.
    Your parents are aware of the care that we have prepared.
    A stroke can affect speech, strength and swallowing.`,
};
