# Error codes by status. The traits are read from each route.
traits:
  token: {401: [not_signed_in, invalid_token, token_expired], 429: [rate_limited]}
  staff: {401: [not_signed_in, invalid_token, token_expired], 403: [wrong_role], 429: [rate_limited]}
  link: {403: [invalid_link, link_expired], 429: [rate_limited]}
  address: {429: [rate_limited]}
  id: {404: [not_found]}
  parameters: {422: [invalid_request]}
  json: {400: [bad_request], 413: [body_too_large], 422: [invalid_request]}
  file: {413: [body_too_large]}
  retry: {422: [idempotency_key_reused]}
  version: {422: [invalid_request], 426: [upgrade_required]}
  range: {416: [range_not_satisfiable]}

operations:
  check_ready: {503: [not_ready]}
  refresh_tokens: {401: [invalid_refresh_token]}
  set_credentials: {403: [wrong_password], 409: [email_in_use]}
  send_confirmation_code: {409: [mail_is_off, no_credentials]}
  confirm_email: {403: [wrong_code], 409: [no_credentials]}
  sign_in: {401: [wrong_password]}
  sign_out_everywhere: {409: [no_credentials]}
  request_password_reset: {409: [mail_is_off]}
  complete_password_reset: {403: [wrong_code]}
  record_consent: {409: [consent_outdated]}
  import_account: {408: [request_timeout], 409: [import_under_way], 422: [bad_export]}

  create_session: {404: [not_found], 503: [nothing_to_serve, overloaded]}
  create_another_session: {503: [nothing_to_serve, overloaded]}
  ground_session: {503: [nothing_to_serve]}
  add_favourite: {409: [too_many_favourites]}
  replay_session: {409: [not_replayable]}
  get_segment: {410: [session_stopped], 503: [not_rendered]}
  get_file: &whole {409: [not_ready]}
  get_captions: *whole
  get_ambience_loop: {400: [bad_request], 503: [not_rendered]}
  send_message: {409: [reflection_full]}
  add_memory: {409: [memory_is_off]}

  get_current_plan: {404: [not_found]}
  get_plan: &paused {403: [paused_for_study]}
  get_plan_calendar: *paused
  mark_plan_activity: *paused
  swap_plan_activity: {<<: *paused, 409: [already_done, nothing_fits]}
  start_plan_activity: {<<: *paused, 409: [not_a_meditation], 503: [nothing_to_serve, overloaded]}
  create_plan: {<<: *paused, 503: [overloaded]}
  create_experience: {<<: *paused, 503: [overloaded]}
  refresh_recommendations: {503: [overloaded]}
  answer_module: {<<: *paused, 409: [experience_stopped, chat_over]}
  join_study: {409: [study_closed, study_full, in_another_study, already_took_part]}
  get_exercise_audio: {503: [not_rendered]}
  create_upload:
    409: [uploads_full]
    415: [unsupported_upload]
    422: [unreadable_upload, upload_too_large]

  acknowledge_flag: &closed {409: [already_closed]}
  close_flag: *closed
  invite_staff: &yourself {409: [own_account]}
  remove_staff: *yourself
  create_version: {409: [template_exists]}
  submit_version: {409: [wrong_state, newer_version, has_errors]}
  approve_version: {409: [wrong_state, has_errors]}
  reject_version: &state {409: [wrong_state]}
  retire_version: *state
  recall_version: *state
  create_brief: {409: [template_exists]}
  import_file: {422: [unreadable_file]}
  hear_wording: {503: [not_rendered]}
  create_sample: {404: [not_found], 409: [has_errors], 503: [nothing_to_serve]}
  create_comparison: {404: [not_found], 409: [has_errors, nothing_to_compare], 503: [nothing_to_serve]}
  hear_session: *whole
  rate_session: *whole
  hear_side: *whole
  choose_side: {409: [not_ready, already_chosen]}
  add_document: {409: [too_many_documents], 422: [unreadable_file]}
  rate_blind_script: {409: [round_closed]}
  redesign_study: &frozen {409: [design_frozen]}
  delete_study: *frozen
  open_study: {409: [study_closed]}
  close_study: {409: [study_not_open]}
  create_simulation: {503: [not_ready]}
