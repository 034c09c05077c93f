{{ corehub.skill_mapping_table('badge') }}
