# Rampart's settings. `/rampart reload` checks them all, then puts them in force. A key that you
# remove takes its default, and Rampart never rewrites this file.
general:
  # The language of the console, of signs, and of items for players without the resource pack: en
  # or fr, or one that you add under lang/. Players read all else in their own client's language.
  language: en
  # The empty world in which Rampart builds its arenas. Keep nothing else in it. A change here
  # needs a restart.
  arena_world: rampart_arenas
