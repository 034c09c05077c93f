{{ corehub.skill_mapping_table('external_system') }}
