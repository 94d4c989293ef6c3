import type { ByLevel } from '../phrases.js';

export const EVERYDAY: ByLevel = {
  beginner: `
    Good morning, how are you?
    Thank you for everything.
    I think it is on Thursday.
    My birthday is next month.
    This is my mother.
    Is that your brother?
    Please speak more slowly.
    I need to sleep this evening.
    My sister lives in the city.
    Give me a minute.
    Tell me when you get there.
    The eggs and bread are ready.
    I have a black bag.
    My dad is very happy to be back.
    Come for lunch on Sunday.
    My son loves to run.
    What time does the shop stop selling hot food?
    I got a lot of shopping.
    My father is calm.
    The car is in the park.
    The party starts at eight.
    I saw your daughter.
    We all like to walk and talk.
    This book looks good.
    Could you put some sugar in it?
    My new shoes are blue.
    The soup is too cool.
    Her first word was "no".
    The girl works early.
    It may rain today.
    Wait for me at the gate.
    I like to ride my bike.
    Have a nice time tonight.
    I hope to go home soon.
    Please close the window and go.
    Our house is in town.
    How about going out now?
    The boy enjoys his toys.
    The boys make a lot of noise.
    Put the paper in my pocket.
    The baby is in bed.
    Dad made a good dinner.
    Can you cook the cake?
    Go and get a big glass.
    My wife is on the phone with a friend.
    We love every visit.
    I have seven very old videos.
    These shoes are the wrong size.
    She is washing her shirt.
    Should I wash the dishes?
    I usually watch television.
    It is my usual pleasure.
    Which child wants cheese?
    We have lunch in the kitchen.
    Just some orange juice, please.
    My birthday is in June or July.
    I hope he is at home.
    Hello, how is your husband?
    My name is on the list.
    Sing a long song.
    Bring something to drink.
    I live on the left.
    The red dress is really pretty.
    We walk when it is warm.
    Yes, you can use yours.
    I saw your young son yesterday.
    I live near here.
    Come here, my dear.
    Where is my chair?
    Be careful on the stairs.
    The tour of Europe was good.
    Stop at the next street.
    I speak Spanish at school.
    May I have some more milk?
    See you next week.
    The tourist has ten euros.
    I feel fine, thank you.
    Good to see you again.
    Come and meet my family.`,
  intermediate: `
    I think her birthday is on the third Thursday.
    Nothing is worth more than your health.
    My father and mother would rather stay together.
    The weather is better on the other side of the river.
    We meet each week to clean the beach.
    I think I left the dishes in the kitchen sink.
    Seven guests left their wet umbrellas on the bed.
    The man at the bank handed back my black jacket.
    My uncle is coming for lunch on Sunday.
    I forgot my shopping and my watch at the bus stop.
    My father is always calm in the car.
    We are starting the party in the garden after dark.
    Her daughter taught us all to draw.
    We took a good look at the wooden bookcase.
    Could you put the sugar next to the cookbook?
    Who moved the blue stool into the music room?
    I heard the first word perfectly.
    Her purple shirt was dirty after work.
    They waited all day for the rain to go away.
    I might buy a nice light for my bicycle.
    Nobody knows who drove the old car home.
    About a thousand people crowded around the fountain.
    We found a house just outside the town.
    The noisy boys pointed at the toys.
    We enjoyed the choice of music at the party.
    Please pack a pillow for the camping trip.
    My brother bought a big box of books.
    It takes ten minutes to toast the last two slices.
    We decided to paint the garden door red.
    Keep the cold chicken in a clean box.
    The girls are going to dig a bigger garden.
    My wife found fresh coffee at half price.
    Our visitors arrived very late in the evening.
    We have lived in this village for twelve years.
    The busy zoo always closes early on Tuesdays.
    She should finish washing the dishes before the show.
    It is always a pleasure to visit on such an occasion.
    We usually watch television after dinner.
    The teacher gave each child a cheap lunch.
    I just joined a large gym near the bridge.
    She changed her job in January and moved south.
    He hopes to have his whole house heated.
    Some of my family may come home in the summer.
    No one knew the name of the new owner.
    I am bringing something to drink this evening.
    Leave the little yellow lamp on the long table.
    Turn right at the red light and cross the road.
    We were wondering why the window was wet.
    Did you use your new umbrella yesterday?
    A few young people moved here last year.
    I can hear you clearly from here.
    We have lived near here for nearly a year.
    Be careful, there is a chair on the stairs.
    My parents share a spare room upstairs.
    The tourists were curious about our town.
    Would you mind closing the window behind you?
    I am looking forward to meeting your brother.
    Please send me a message in the morning.
    He caught a cold and stayed in bed all week.
    The shop around the corner sells fresh fish.
    My street is still closed because of the snow.
    How long does it take to get there on foot?
    We met some students during our tour of Europe.
    The shop on the corner opens at four in the morning.
    I may be late, so please wait for me at the station.
    I forgot to give you a good guide to the garden.
    The coffee shop is not open on holidays.`,
  advanced: `
    I thought it through thoroughly before I said anything.
    Although they bother each other, the brothers still live together.
    We agreed that we needed to speak to the people who lease the field.
    It is difficult to insist on this without giving a simple reason.
    I never expected the rent to get so expensive.
    I was glad that our travel plans had actually happened.
    Suddenly another hundred customers rushed up to the front.
    It is not possible to solve the problem without an honest apology.
    My father stayed remarkably calm throughout the drama.
    The apartment is hardly larger than the car park.
    We talked all morning about what had caused the fault.
    I understood that a good cook should never look at a cookbook.
    The wooden bookshelves took up a full room.
    We usually choose fruit juice or soup in the afternoon.
    I was determined to learn the words of the first verse.
    They complained that the railway station was a dangerous place to wait.
    I tried five times to describe the design that I had in mind.
    Most local people hope that the coastal road will open in October.
    The council announced that it had found thousands of empty houses.
    We were annoyed and disappointed by the noise.
    I would avoid making an appointment at that point.
    I would appreciate it if you could pick up the parcel.
    Nobody believed that the library could be rebuilt by November.
    He demanded a detailed description of the damage.
    The mechanic quickly checked the cracked cables.
    We are gradually beginning to get regular guests again.
    Unfortunately, I forgot to confirm the offer before Friday.
    Several volunteers have developed a very effective delivery service.
    These designers always choose unusual sizes and styles.
    She showed a special appreciation for our patience.
    Her decision to sell the television caused some confusion.
    It is an unusual pleasure to have so much leisure.
    The children watched the match and cheered for the champions.
    I generally manage to arrange a large lunch in July.
    Perhaps he had hoped to hide how unhappy he was.
    I remember the moment when my family moved home.
    None of the tenants knew anything of the new owner's intentions.
    The youngest singers were longing to bring their friends along.
    We carefully sealed all eleven boxes of old letters.
    Rural roads rarely receive the repairs they really require.
    We were wondering whether you would want to come on Wednesday.
    You usually give me a useful opinion.
    It appears that we have been here for nearly three years.
    Their fears disappeared as soon as the idea became clear.
    I was barely aware that the stairs needed repair.
    I can assure you that the tour is perfectly secure.
    The temperature throughout the month was unusually comfortable.
    Neither of the other methods is worth the additional effort.
    She breathed smoothly and gathered her thoughts before answering.
    He acknowledged that the exchange had damaged their relationship.
    Thousands of households were without power for about an hour.
    A strong storm stopped the trains and spoiled our plans.
    I am curious about what happened during the storm.
    Each child had a chance to choose a picture.
    Her first concern was to return to work early.
    I am glad that we got together again.
    Please feel free to leave your keys here this evening.
    I was thinking of spending the evening reading.
    Your view of the future is younger than mine.`,
};
