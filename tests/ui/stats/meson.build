ui_tests += {
  'coach': files('test_coach.py'),
  'game_list': files('test_game_list.py'),
  'overview': files('test_overview.py'),
  'players': files('test_players.py'),
  'records': files('test_records.py'),
  'statistics': files('test_statistics.py'),
}
