import type { ByLevel } from '../phrases.js';

export const TRAVEL: ByLevel = {
  beginner: `
    Is there a bath in room three?
    Thank you for the three tickets north.
    Is this the other train?
    The weather is better there.
    Is this seat free, please?
    Is this ticket for the big ship?
    When is the next bus to the hotel?
    I have a map in my bag.
    One bus comes on Sunday.
    Does it stop at the shop?
    My father is calm in the car.
    Can I walk to the small hall?
    Could I book a good room?
    A room for two, please.
    Take the first turn after the church.
    The train is late today.
    My flight is at nine.
    Is the hotel close to the road?
    How do I get out of town?
    We enjoy it, but the boys are noisy.
    Here is my passport, please keep it.
    The bus to the beach is busy.
    Go to the big gate.
    My flight is at four on Friday.
    We arrive at seven in the evening.
    Can you show me the station?
    I usually travel for pleasure.
    Which lunch is cheap?
    The journey to the bridge is short.
    How far is the hotel from here?
    I am going for a long walk this morning.
    Turn right at the red road sign.
    Which way do we walk?
    Can you use your card?
    Is there a bank near here?
    Where are the stairs?
    Is the station on this street?
    How much is a small map?`,
  intermediate: `
    I think the train north leaves at three thirty.
    Is there anything to see in the south this month?
    Could you tell me whether this bus goes there?
    We need three seats on the evening train, please.
    Is this ticket valid for a trip into the city?
    When is the best time to check in at the hotel?
    I left my black bag in the back of the taxi.
    The bus to London comes once an hour on Sunday.
    I lost my wallet at the shop opposite the bus stop.
    My father parked the car under a palm tree.
    We walked along the shore all morning.
    Could I book a room with a good view and a full breakfast?
    We would like to move to a room with a view of the pool.
    I would like a return for the first journey on Thursday.
    The plane was delayed, so we waited at the gate.
    My flight arrives at five past nine tonight.
    We hope to go along the coast by boat.
    How long does it take to get around the town?
    We enjoyed the voyage, but the cabin was noisy.
    Please put your passport in the plastic tray.
    I booked a double bed with breakfast.
    Our guide is going to get the luggage.
    My flight leaves from the first floor at four.
    We visited a very quiet village in the valley.
    Should I show my ticket at the station?
    I usually travel for pleasure, not for business.
    How much is the cheapest lunch near the beach?
    Can I change my luggage for a larger bag on the journey?
    How far is the hotel from the hill?
    We are thinking of staying a little longer.
    I would like to rent a car for a road trip.
    Which way do we walk to the west gate?
    Can you use your ticket in the museum?
    Is there a pier near here?
    Where can I pay the fare to the airport?
    Does the train stop at the next station, or go straight on?`,
  advanced: `
    I think the southern route is worth three days, or even a month.
    We would rather take another flight than wait in this weather.
    We need to leave our keys at reception before we reach the beach.
    Is it possible to visit the historic district within fifty minutes?
    I would like to extend my stay, unless it is very expensive.
    My baggage was damaged, and the handle has snapped.
    Is there somewhere to change money once we come through customs?
    The cost of the deposit was not obvious on the confirmation.
    My father stayed calm, although our departure was far from easy.
    We bought all four tickets before the storm.
    I understood that the full price would include a good guidebook.
    Does the cruise include food and the use of the pool?
    I would prefer to return on the earliest service on Thursday.
    I would like to make a claim, since the train was delayed.
    The airline might provide a night in a hotel nearby.
    We were told that the coastal road is closed until October.
    We found out about the discount at the counter.
    We were disappointed by the noise, so we would like another choice.
    I would appreciate a replacement for my boarding pass.
    I believe that breakfast was included in the bill for both rooms.
    Can you guarantee that our luggage will go to the right gate?
    Unfortunately, the ferry is fully booked for Friday.
    We have reserved a vehicle for several visits to the valley.
    Should I show my reservation at the information desk?
    There was some confusion about our excursion, as usual.
    Is there a charge for changing to a cheaper coach?
    The agent arranged a large carriage for the journey.
    Perhaps the hotel could hold our bags for half an hour.
    We are planning on hiking along the river and camping.
    The rural route is rarely crowded, but it requires a reservation.
    We were wondering whether we would have to wait a week.
    Is the museum usually open to the public all year?
    It appears that the nearest pier is nowhere near here.
    I was not aware that the fare to the airport could vary.
    The strike has stopped all the trains from this station.`,
};
