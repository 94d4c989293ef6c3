export const LEVELS = ['beginner', 'intermediate', 'advanced'] as const;
export type Level = (typeof LEVELS)[number];

/** One phrase a line. The dictionary says which sounds each one practises. */
export const PHRASES: Record<Level, string> = {
  beginner: `
    Think of three things.
    Thank you both for the bath.
    My tooth is healthy.
    This is their mother.
    They like the other one.
    Is that your brother?
    We need three green leaves.
    Please keep the key.
    The big fish is in the dish.
    Sit with him a minute.
    Ten red pens fell.
    Get the eggs ready.
    My cat has a black hat.
    Sam ran back to the van.
    The bus comes at one.
    My cup is in the sun.
    Stop the hot pot.
    Father got a job.
    Paul saw a small dog.
    Look at this good book.
    The cook took my sugar.
    Two blue shoes are new.
    The soup is too cool.
    Her bird is hurt.
    The girl works early.
    We play the same game.
    Take the late train.
    I like to ride my bike.
    Joe goes home slowly.
    The brown cow is out.
    Come down to our house.
    Roy enjoys his toys.
    Put the paper in my pocket.
    Bob has a big bag.
    Take two tickets to town.
    Dad made a good dinner.
    Can you cook the cake?
    Go and get the green gate.
    Five friends found a fox.
    We love every visit.
    Six socks are on the seat.
    His eyes are closed.
    She showed me her short shirt.
    I usually watch television.
    Which child wants cheese?
    Jane has orange juice.
    He has a happy horse.
    My mom makes warm milk.
    Nine men need a nap.
    The young king is singing.
    Lily likes yellow lemons.
    The red rose is really pretty.
    We walk when it is warm.
    Yes, you can use yours.
    Good morning, how are you?
    May I have some water?
    Where is the train station?
    I would like a cup of tea.
    What time does the shop open?
    See you next month.
    This bag is too heavy.
    Please speak more slowly.
    My room is on the third floor.
    Can you show me the way?
    I have two older sisters.
    The lunch was very good.
    It may rain this evening.
    How much is this jacket?
    We are going to the park.
    Join us in June.
    Measure the sugar first.
    My shoes are too small.
    Bring a ring and a string.
    I need five more minutes.
    Your voice is very nice.
    The beige chair is cheap.`,
  intermediate: `
    I think her birthday is on the third Thursday.
    Both paths go north through the thick forest.
    Nothing is worth more than your health.
    My father and mother would rather stay together.
    The weather is better on the other side of the river.
    These people meet each week to clean the beach.
    The little kitten hid in the kitchen sink.
    Fill this tin with fifteen green beans.
    Seven guests left their wet umbrellas on the bed.
    The man at the bank handed back my black jacket.
    My uncle runs a lovely lunch club on Sundays.
    The doctor dropped his watch in the parking lot.
    Her daughter taught us all to draw a horse.
    The woman stood on one foot and pulled the wooden hook.
    Who moved the blue stool into the music room?
    The nurse heard the first word perfectly.
    They waited all day for the rain to go away.
    I might buy five nice lights for my bicycle.
    Nobody knows who drove the old boat home.
    About a thousand people crowded around the fountain.
    The noisy boys pointed at the boiling oil.
    Please pack a purple pillow for the camping trip.
    The baby rabbit is behind the big blue basket.
    It takes ten minutes to toast the last two slices.
    David decided to paint the garden door red.
    The cook kept the cold chicken in a clean box.
    The girls are going to dig a bigger garden.
    My wife found fresh coffee at the farm for half price.
    Seven lovely visitors arrived in a very heavy van.
    My sister sells soft sweaters in a small store.
    The busy zoo always closes early on Tuesdays.
    She should finish washing the dishes before the show.
    It was a pleasure to measure your new garage.
    The teacher gave each child a cheap lunch.
    George just joined a large gym near the bridge.
    Henry hopes to have his whole house heated.
    Some of my family may come home in the summer.
    No one knew the name of the new neighbor.
    The young singer is bringing something to drink.
    Leave the little yellow lamp on the long table.
    Robert rarely drives around the narrow river road.
    We were wondering why the window was wet.
    A few young students used your yard yesterday.
    Turn left at the red light and cross the long road.
    We visited a very quiet village in the west.
    She asked for the best desks and six soft chairs.
    Could you tell me whether this bus stops at the library?
    I have an appointment with the dentist at three thirty.
    We usually have beans and rice for dinner.
    My flight was delayed because of the thunder.
    Would you mind closing the window behind you?
    I am looking forward to meeting your brother.
    The children watched a show about hidden treasure.
    Please send me a message in the morning.
    He caught a cold and stayed in bed all week.
    The kitchen is smaller than the living room.
    I would rather walk than wait for another taxi.
    She changed her job in January and moved south.
    Our neighbors grow oranges, peaches and cherries.
    Remember to bring your passport and your tickets.
    They have lived in this village for twelve years.
    You should put some butter on the bottom of the pan.
    The first question was harder than the third.
    I forgot to charge my phone last night.
    We enjoyed the choice of music at the party.
    His cousins always visit us in the spring.
    The shop around the corner sells fresh fish.
    How long does it take to get there on foot?`,
  advanced: `
    The author thought thoroughly about the truth of both theories.
    Three thousand athletes gathered their things and traveled south.
    Although they bother each other, the brothers breathe more easily together.
    The committee agreed that it needed to rethink each individual decision.
    Physicists insist that this simple principle is difficult to disprove.
    The detective eventually questioned every member of the expedition.
    The manager was glad that the annual travel plan had actually happened.
    Suddenly another hundred customers rushed up to the front of the truck.
    A modern economy cannot possibly operate without honest competition.
    The audience applauded the author, and talked about the cause all autumn.
    The woman understood that a good cook should look at a good cookbook.
    Two students proved that the new computer could improve the school's routine.
    Researchers were determined to learn whether the early journals had been burned.
    The neighbors complained that the railway station was a dangerous place to wait.
    The scientist tried five times to describe the design of her tiny device.
    Most local voters hope that the coastal road will open in October.
    The council announced that it had found thousands of houses downtown.
    Our employer was annoyed and disappointed by the noisy voyage.
    The popular professor prepared a surprisingly simple explanation.
    Nobody believed that the library could probably be rebuilt by November.
    The architect tested twenty different materials last winter.
    He demanded a detailed description of the damaged wooden building.
    The mechanic quickly checked the cracked cables and the electric clock.
    The government is gradually beginning to recognize the regular guests.
    Fifty officials offered to photograph the famous cliffs before Friday.
    Several volunteers have developed a very effective travel service.
    The assistant sent us six lists of the most necessary tasks.
    These designers always choose unusual sizes, colors and zippers.
    The patient musician showed us a special machine from the national collection.
    Her decision to study television was an unusual occasion for confusion.
    The champion reached for a chocolate sandwich and watched the children cheer.
    The judge urged the engineers to manage the huge project more gently.
    Perhaps he had hoped to hide his unhappy history behind a helpful habit.
    Many members remember the memorable moment when the museum came to them.
    Ninety nine tenants knew nothing of the new owner's intentions.
    The youngest singers were longing to bring their strongest songs along.
    The loyal librarian carefully labeled all eleven volumes of old letters.
    Rural railroads rarely receive the regular repairs they really require.
    We were quietly wondering whether the waiter would want to work on Wednesday.
    The university usually values useful opinions from its youngest students.
    I would appreciate it if you could clarify the third paragraph.
    Unfortunately, the results were less reliable than we had thought.
    The temperature throughout the month was unusually comfortable.
    Her enthusiasm for mathematics gradually spread through the class.
    We should schedule a thorough review of the budget for February.
    The pharmacist recommended a slightly stronger prescription.
    Neither of the other methods is worth the additional effort.
    Their decision to measure the collision was an unusual pleasure.
    The squirrels scrambled across the branches and sprang to the ground.
    Strangely, the twelfth chapter challenges the whole argument.
    The laboratory relies largely on regularly replaced equipment.
    Environmental issues have overwhelmed the provincial government.
    He acknowledged that the exchange had damaged their relationship.
    The entrepreneur specializes in affordable electric vehicles.
    She breathed smoothly and gathered her thoughts before answering.
    The tourists explored the world's earliest surviving lighthouse.
    Our colleagues avoided the appointment by choosing another route.
    It is particularly difficult to distinguish these two languages.
    The jury reached a unanimous conclusion after a lengthy discussion.
    Thousands of households were without power for about an hour.
    A healthy rhythm of work and leisure sharpens the memory.
    The passengers pushed their luggage through the crowded arches.`,
};
