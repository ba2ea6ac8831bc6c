quarterstitch_module(game BY_FOLDER USES ui audio storage)
set_target_properties(quarterstitch_game PROPERTIES UNITY_BUILD OFF)
