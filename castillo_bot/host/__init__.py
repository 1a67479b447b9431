"""Tables: lobbies, seats, clocks, terms and the race's referee. It knows neither why one exists nor where."""
