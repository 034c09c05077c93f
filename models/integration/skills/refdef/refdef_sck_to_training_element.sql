{{ corehub.skill_mapping_table('training_element') }}
